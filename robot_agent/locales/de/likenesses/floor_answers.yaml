# What someone on the floor says: that they `fell` or are stuck, or that they `meant` to be there. Model-written.
fell: [Ich bin ausgerutscht., Ich bin gestürzt., Ich bin am Teppich hängen geblieben., Ich habe das Gleichgewicht verloren., Meine Beine haben nachgegeben., Ich bin vom Sofa gerutscht., Mir war schwindlig.,
  "Ich weiß nicht, wie ich hierher komme.", Ich liege hier schon lange., Ich schaffe es nicht allein., Ich versuche aufzustehen., Hilf mir mal., Mein Knie trägt mich nicht., "Aua, oje.", Ich habe mir den Kopf gestoßen.,
  Mir ist so kalt hier unten., Hol bitte meine Tochter., Ich habe geturnt und kann mich jetzt nicht bewegen.]
meant: [Ich dehne mich., Ich mache meine Übungen., Das ist Yoga., Ich meditiere., Flach liegen tut meinem Rücken gut., Ich ruhe mich nur aus., Ich suche einen Ohrring., Ich spiele mit dem Hund., Wir bauen die Eisenbahn auf.,
  Ich repariere das Rohr., Ich putze die Fußleiste., Ich mache Liegestütze., Ich sortiere Fotos., Ich liege hier mit Absicht., Ich bin nicht gefallen., Ich kann jederzeit aufstehen., Ich habe es ganz bequem.]
