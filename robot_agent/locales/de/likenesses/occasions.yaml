# What a resident's wish or invitation is for, once its time and room are left out. Model-written.
gathering: [Ich werde eine Feier geben., Ich werde einen Spieleabend veranstalten., Ich werde zum Essen einladen., Ich werde ein Treffen abhalten., Ich werde ein Konzert veranstalten., Ich werde einen Lesekreis organisieren.,
  Ich werde alle zur Suppe einladen., Ich werde Gäste haben., Ich grille für die Nachbarn.]
favour: [Ich brauche Hilfe., Ich brauche jemanden zum Anpacken., Ich werde mir mit den Möbeln helfen lassen., Ich werde um Hilfe bei den Aufgaben bitten., Ich brauche jemanden zum Aufbauen.,
  Jemand muss mir beim Kochen helfen., Ich brauche Hilfe beim Schmücken für die Feier.]
engagement: [Ich werde mein Buch lesen., Ich werde ein Nickerchen machen., Ich werde Geige üben., Ich werde Suppe kochen., Ich werde aufräumen., Ich werde die Möbel umstellen., Ich werde einen Film sehen., Ich werde essen., Ich werde dort sein.]
