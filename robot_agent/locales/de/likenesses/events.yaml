# What lies ahead of someone, and so what to wish them. Model-written.
trial: [Ich habe morgen ein Vorstellungsgespräch., Meine Prüfung ist am Freitag., Ich habe am Montag ein Vorsingen., Ich halte vor dem Vorstand einen Vortrag., Am Dienstag werde ich operiert.,
  Ich laufe am Sonntag den Marathon., Am Samstag spielen wir das Finale., Am Montag fange ich die neue Stelle an., Ich muss am Mittwoch vor Gericht., Morgen früh muss ich in die Röhre.,
  Am Donnerstag bekomme ich den Befund., Meine Fahrprüfung ist um neun., Ich schreibe morgen eine Klausur., Nächste Woche beginnt die Chemotherapie., Ich stehe am Freitag auf der Bühne., Am Dienstag bekomme ich ein neues Knie.]
grief: [Die Beerdigung ist am Freitag., Morgen ist ihr Todestag., Die Trauerfeier ist um zwei., Der Hund wird morgen eingeschläfert., Ich besuche meinen Bruder im Hospiz., Am Montag setzen wir die Urne bei.,
  Morgen bringe ich Blumen ans Grab., Am Sonntag räume ich Mamas Wohnung aus.]
joy: [Am Samstag heiratet meine Tochter., Morgen fahren wir in den Urlaub., Am Sonntag feiere ich Geburtstag., Um zwölf wird mein Enkel getauft., Am Freitag ist unsere goldene Hochzeit.,
  Morgen sehe ich zum ersten Mal meine Enkelin., Am Samstag werde ich achtzig., Morgen kommt mein Sohn aus Australien heim., Am Sonntag holen wir den Welpen ab., Heute Abend gehe ich ins Theater und freue mich so.]
chore: [Am Freitag kommt der Elektriker., Ich gehe morgen einkaufen., Um zwei habe ich einen Friseurtermin., Am Dienstag kommt die Müllabfuhr., Um drei habe ich eine Besprechung., Morgen kommt das Paket.,
  Am Montag bringe ich das Auto in die Werkstatt., Ich muss mein Rezept abholen., Um zehn habe ich die Kontrolle beim Zahnarzt., Essen gibt es um sechs., Heute Abend habe ich Chor., Am Freitag habe ich Frühschicht.,
  Morgen trinke ich mit Inge Kaffee., Morgen um vier habe ich Physiotherapie., Am Donnerstag habe ich einen Termin bei der Bank., Am Freitag um neun habe ich einen Arzttermin., Am Mittwoch ist die Grippeimpfung., Morgen habe ich Training.]
