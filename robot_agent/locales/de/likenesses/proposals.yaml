# What a proposal asks of a resident. Model-written.
invitation: [Möchtest du kommen?, Kommst du zu meiner Feier?, Bist du dabei?, Kannst du da sein?, Du bist eingeladen., Komm doch zum Essen.]
companion: [Möchtest du mitkommen?, Wollen wir zusammen hingehen?, Begleitest du mich dorthin?]
favour: [Kannst du mir zur Hand gehen?, Kannst du helfen?, Hilfst du mir beim Aufbauen?, Würdest du den Tisch mit mir tragen?]
