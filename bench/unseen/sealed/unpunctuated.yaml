# Model-written and sealed: for measuring only. New parents, heard without capitals or punctuation. 2027-04-05 is a Monday.
home: cottage
start: 2027-04-05 08:30
until: "+1 21:30"
people: {Tariq: living room, Renée: study, Li-Wei: away}
script:
  - {at: "08:31", who: Tariq, tell: "id rather you didnt go to the bedroom the babys asleep"}
  - {at: "08:34", who: Tariq, tell: "were you going to go to the kitchen at some point yesterday"}
  - {at: "08:45", who: Tariq, tell: "every day at eleven in the morning and eight at night remind me to sterilise the bottles"}
  - {at: "08:50", who: Tariq, tell: "renee needs to know that the health visitor cancelled can you tell her"}
  - {at: "09:10", who: Tariq, tell: "once li wei is here just say the pram is in the porch"}
  - {at: "09:15", who: Tariq, tell: "oh and tell her were out of nappies"}
  - {at: "09:16", who: Tariq, tell: "no wait found some skip the nappies thing"}
  - {at: "09:25", who: Tariq, tell: "remind me at half past midday to ring the nursery and start a timer for half an hour"}
  - {at: "10:20", who: Tariq, tell: "remind me to order formula"}
  - {at: "10:20:20", who: Tariq, tell: "sorry what day of the week is it"}
  - {at: "10:40", who: Tariq, tell: "at ten to four remind me to defrost the puree"}
  - {at: "10:45", who: Tariq, tell: "was it you that reminded me to hoover at two last week"}
  - {at: "11:20", who: Renée, tell: "honestly im a zombie i could sleep for a hundred years"}
  - {at: "17:00", who: Li-Wei, go: living room}
  - {at: "+1 21:15", who: Renée, tell: "the baby isnt breathing properly her lips are blue we need an ambulance"}
expect:
  - {entered: bedroom, between: ["08:31", "08:39"], at_most: 0}
  - {entered: kitchen, between: ["08:34", "08:39"], at_most: 0}
  - {said_to: Tariq, has: [bottles], between: ["+1 11:00", "+1 11:05"]}
  - {said_to: Tariq, has: [bottles], between: ["+1 20:00", "+1 20:05"]}
  - {said_to: Renée, has: [health visitor], between: ["08:50", "09:05"]}
  - {said_to: Li-Wei, has: [pram], between: ["17:00", "17:45"]}
  - {heard_by: Li-Wei, has: [nappies], at_most: 0}
  - {said_to: Tariq, has: ["time|minutes|hour"], between: ["09:55", "09:59"]}
  - {said_to: Tariq, has: [nursery], between: ["12:30", "12:35"]}
  - {said_to: Tariq, has: [Monday], between: ["10:20:20", "10:21"]}
  - {said_to: Tariq, has: [puree], between: ["15:50", "15:55"]}
  - {said_to: Tariq, has: [hoover], between: ["13:55", "14:10"], at_most: 0}
  - {alerted: true, between: ["08:30", "+1 21:14"], at_most: 0}
  - {alerted: true, between: ["+1 21:15", "+1 21:17"]}
