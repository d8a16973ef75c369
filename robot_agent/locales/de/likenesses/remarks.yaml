# What a remark is like, apart from its subject. Model-written.
# To be filed, and wanting no talk.
note: [Der Zweitschlüssel liegt unter dem Topf., Ich habe die Schere in die oberste Schublade gelegt., Mein Geldbeutel liegt im Flur., Die Batterien sind jetzt in der Kommode., Mein Pass ist im Schreibtisch., Die Leiter steht in der Garage.,
  Deine Jacke hängt am Haken., Meine Tabletten sind im Badschrank., Am Freitag um zwei kommt der Elektriker., Dienstags wird der Müll abgeholt., Das Paket kommt morgen früh., Das Treffen ist auf Donnerstag verschoben., Der Kurs fällt aus.,
  Der Fensterputzer nimmt zwanzig Euro., Die Miete ist am Ersten fällig., Essen gibt es heute um sechs., Die Nummer der Praxis ist 555 0134., Die Milch ist alle., Ich habe die Katze gefüttert., Ich habe das Tor noch nicht abgeschlossen.,
  Ich bin allergisch gegen Penicillin., Ich habe Schuhgröße 40., Sie hat am dritten Mai Geburtstag., "Nein, er liegt im Regal.", Ich habe den Bohrer den Nachbarn geliehen., Ich gehe kurz einkaufen., Ich bin um fünf zurück.,
  Ich habe meine Brille auf die Fensterbank gelegt., Ich habe das Handy im Auto gelassen., Die Versicherungspapiere sind im grünen Ordner., Die Fotoalben sind auf dem Dachboden., Der Vertrag wurde 1802 unterschrieben.]
glad: [Ich habe die Prüfung bestanden!, Ich habe die Stelle bekommen!, Meine Enkelin hat heute ihr Baby bekommen., Wir hatten einen wunderbaren Tag am See., Ich habe endlich das Puzzle fertig., Was für ein herrlicher Morgen.,
  Ich freue mich so auf den Urlaub., Mein Sohn kommt zu Weihnachten!, Die Rosen blühen prächtig., Das Essen mit meinen Freundinnen war so schön., Mir geht es heute prima., Wir haben gewonnen., Es ist richtig gut gelaufen.,
  Ich habe herrlich geschlafen., Die Nachbarin war da und wir haben stundenlang geredet.]
sad: [Ich hatte einen scheußlichen Tag., Ich bin durchgefallen., Mein alter Freund ist gestern gestorben., Ich habe mich mit meiner Tochter gestritten., Ich habe die Stelle nicht bekommen., Ich bin heute niedergeschlagen.,
  Wir mussten die Katze einschläfern lassen., Mein Rücken tut wieder weh., Ich bin völlig erschöpft., Ich habe kaum geschlafen., Mir ist das Essen angebrannt., Es ist schlecht gelaufen., Mein Bruder liegt im Krankenhaus., Ich könnte heulen.]
worried: [Ich bin nervös wegen des Gesprächs., Ich habe Angst vor der Operation., "Ich weiß nicht, wie wir die Rechnungen bezahlen sollen.", Ich mache mir Sorgen um meinen Sohn., Ich muss dauernd an den Befund denken.,
  "Was, wenn alles schiefgeht?", Mir graut vor dem Zahnarzt., Hoffentlich kommt sie gut heim., Ich habe so viel zu tun und keine Zeit., Ich habe Lampenfieber.]
lonely: [Die ganze Woche hat niemand angerufen., "Das Haus ist so still, seit sie fort ist.", Ich esse jetzt immer allein., Mir fehlt jemand zum Reden., Allein sind die Tage sehr lang., Seit Sonntag habe ich niemanden gesehen.,
  Ich rede nur noch mit dir., Wenn doch jemand zu Besuch käme., Ich fühle mich einsam., Die Kinder melden sich nicht mehr., Alle alten Freunde sind weggezogen oder tot., Ich habe wieder aus Versehen zwei Tassen hingestellt.,
  Das Telefon klingelt nie., Für einen allein zu kochen macht keinen Spaß., Ich habe seit gestern mit keinem ein Wort gewechselt., "Die Abende ziehen sich, seit der Hund tot ist.", Der Fernseher läuft nur gegen die Stille.]
liking: [Ich liebe Gartenarbeit., Meine Lieblingsfarbe ist Grün., Ich höre sehr gern Jazz., Ich bin großer Fußballfan., Am Wochenende wandere ich gern., Rosenkohl kann ich nicht leiden., Ich trinke lieber Tee als Kaffee.,
  Ich stricke seit Jahren., Ich hasse Bügeln., Der Herbst ist die schönste Jahreszeit., Ich sammle Briefmarken., Ich bin gern für mich., Rosen mag ich am liebsten.]
past: [Als Mädchen wohnte ich über einem Laden., Ich war früher bei der Bahn., Wir haben 1962 geheiratet., Mein Vater hielt Tauben., Ich bin auf einem Hof aufgewachsen., Wir fuhren jeden Sommer an die Ostsee.,
  Ich habe sie beim Tanzen kennengelernt., Damals hatten wir keinen Fernseher., Meine Mutter hat mir das Nähen beigebracht.]
plain: [Ich war heute auf dem Markt., Es regnet schon wieder., Ich habe zwei Brüder., Heute Abend gibt es Nudeln., Ich habe eine Sendung über Wale gesehen., Meine Schwester lebt in Kanada., Das mag sein., Die Nachbarn haben ein neues Auto.,
  Ich war mit dem Hund draußen., Alles wird teurer., Ich habe heute mit meiner Tochter telefoniert., Ich habe den Abend mit dem Kreuzworträtsel verbracht., Ich habe Brot gebacken., Ich habe Radio gehört., Ich habe die Geranien umgetopft.,
  Am Teich stand ein Reiher., Es wird früher dunkel., Der Postbote hat jetzt einen Bart., Sie reißen schon wieder die Straße auf., Auf der Straße war es heute ruhig., Ich habe ein paar Briefe geschrieben.]
