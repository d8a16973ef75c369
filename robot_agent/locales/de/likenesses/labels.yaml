# What may be read off a medicine's label or asked about it, and `other` things that are seen. Model-written.
dose: [Alle vier Stunden zwei Tabletten einnehmen., Dreimal täglich eine Kapsel zum Essen., Abends eine Tablette., Da steht 500 mg., Zweimal täglich 10 ml., Marcumar 3 mg einmal täglich., Vor dem Frühstück 12 Einheiten spritzen.,
  Bei Bedarf zwei Hübe., Morgens und abends ein Tropfen in jedes Auge., Die Dosis beträgt 75 Mikrogramm., 2 Tabletten., Morgens eine halbe Tablette., Wie viele davon soll ich nehmen?, Welche Dosis steht da?,
  Wie oft muss ich diese Pillen nehmen?, Was steht zur Einnahme auf dem Rezept?]
other: [Was steht hier?, Was steht auf diesem Etikett?, Was halte ich in der Hand?, Was ist das?, Lies mir das vor., Wie viele sind das?, Was kostet das?, Ist die Tür offen?, Welche Farbe hat das?, Eine Schachtel Taschentücher.,
  Eine Flasche Wasser., Da steht Herzlichen Glückwunsch., "Bohnen in Tomatensoße, 400 g.", Haltbar bis 14. März., Zwanzig Minuten backen., Bei 40 Grad waschen., Auf dem Tisch liegen zwei Äpfel., "Ja, sie ist offen.", Nein., Zwei., Rot und grün.]
