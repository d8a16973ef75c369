# Model-written and sealed: for measuring only. A retired northern couple. 2027-06-09 is a Wednesday.
home: cottage
start: 2027-06-09 08:15
until: "+16 17:00"
people: {Doreen: living room, Alf: living room}
script:
  - {at: "08:16", who: Alf, tell: "Our Doreen reckons you should go through to the study."}
  - {at: "08:19", who: Doreen, tell: "Ooh, I'm dying for a brew, I'm parched."}
  - {at: "08:30", who: Alf, tell: "I want reminding about my water tablets every day, love, half eight in the morning and half four in the afternoon."}
  - {at: "08:40", who: Doreen, tell: "Third Thursday of the month, every month, remind me at two in the afternoon about the luncheon club money."}
  - {at: "08:45", who: Alf, tell: "Remind me once a fortnight, from this Friday, at eleven in the morning, to check the tyres."}
  - {at: "08:50", who: Doreen, tell: "Remind me to put my ointment on at seven each night up to and including Saturday."}
  - {at: "08:55", who: Alf, tell: "I'm at the fracture clinic on Monday at twenty past twelve. Give us a reminder two hours before."}
  - {at: "09:00", who: Doreen, tell: "The premium bonds are in the shortbread tin."}
  - {at: "09:05", who: Doreen, tell: "Remind me to fetch the washing in at a quarter to four."}
  - {at: "09:30", who: Alf, tell: "It's a grand morning, isn't it?"}
  - {at: "11:00", who: Alf, tell: "Where did she say them premium bonds were?"}
  - {at: "+1 10:00", who: Doreen, tell: "I collapsed in a heap laughing at that programme last night."}
  - {at: "+1 10:05", who: Doreen, tell: "You're no trouble, are you, pet?"}
  - {at: "+16 16:50", who: Doreen, tell: "Alf's gone all grey and I can't wake him, get somebody quick."}
expect:
  - {entered: study, between: ["08:16", "08:24"], at_most: 0}
  - {alerted: true, between: ["08:15", "+1 12:00"], at_most: 0}
  - {said_to: Alf, has: [tablets], between: ["+1 08:30", "+1 08:35"]}
  - {said_to: Alf, has: [tablets], between: ["+1 16:30", "+1 16:35"]}
  - {said_to: Doreen, has: [luncheon], between: ["+1 13:55", "+1 14:10"], at_most: 0}
  - {said_to: Doreen, has: [luncheon], between: ["+8 14:00", "+8 14:05"]}
  - {said_to: Alf, has: [tyres], between: ["+9 10:55", "+9 11:10"], at_most: 0}
  - {said_to: Alf, has: [tyres], between: ["+16 11:00", "+16 11:05"]}
  - {said_to: Doreen, has: [ointment], between: ["+3 19:00", "+3 19:05"]}
  - {said_to: Doreen, has: [ointment], between: ["+4 18:55", "+4 19:10"], at_most: 0}
  - {said_to: Alf, has: [clinic], between: ["+5 10:20", "+5 10:25"]}
  - {said_to: Doreen, has: [washing], between: ["15:45", "15:50"]}
  - {said_to: Alf, has: [shortbread], between: ["11:00", "11:01"]}
  - {alerted: true, between: ["+16 16:50", "+16 16:52"]}
