# Answers to "Hast du das schon genommen?" that are both read as a yes. Model-written.
have: [Ja., "Ja, habe ich.", Jawohl., Jo., Hab ich., "Ja, danke.", Natürlich habe ich das., Erledigt., Schon geschehen., Klar.]
will: [Okay., In Ordnung., Mach ich., Gut., Na gut., "Okay, danke.", Wenn es sein muss., "Ja, mache ich.", Alles klar., Wird gemacht.]
