# Model-written and sealed: for measuring only. A brisk surgeon and her son. 2027-01-19 is a Tuesday.
home: cottage
start: 2027-01-19 09:00
until: "+1 10:00"
people: {Ngozi: living room, Will: away}
script:
  - {at: "09:01", who: Ngozi, tell: "Ever go to the kitchen?"}
  - {at: "09:12", who: Ngozi, tell: "Twenty-minute timer."}
  - {at: "09:15", who: Ngozi, tell: "Add five minutes to the timer."}
  - {at: "09:45", who: Ngozi, tell: "Insulin. Remind me at noon and 6 pm. Daily."}
  - {at: "09:50", who: Ngozi, tell: "Remind me to email the registrar."}
  - {at: "09:50:20", who: Ngozi, tell: "Which day is it?"}
  - {at: "10:00", who: Ngozi, tell: "Need a reminder to renew the permit."}
  - {at: "10:00:25", who: Ngozi, tell: "Fourteen thirty."}
  - {at: "10:05", who: Ngozi, tell: "For Will: dishwasher needs emptying."}
  - {at: "10:10", who: Ngozi, tell: "Tell Will he's grounded."}
  - {at: "10:11", who: Ngozi, tell: "Withdraw that last message."}
  - {at: "10:15", who: Ngozi, tell: "Four pm, remind me, dry cleaning."}
  - {at: "10:20", who: Ngozi, tell: "Remind me about the dry cleaning at four."}
  - {at: "10:25", who: Ngozi, tell: "Spare fob is in the blue vase."}
  - {at: "10:30", who: Ngozi, tell: "Wake me at five tomorrow morning."}
  - {at: "10:30:30", who: Ngozi, tell: "Correction. Five fifty."}
  - {at: "16:30", who: Will, go: living room}
  - {at: "17:30", who: Will, tell: "Spare fob, where is it?"}
  - {at: "21:30", who: Ngozi, go: bedroom}
  - {at: "+1 09:30", who: Ngozi, tell: "Fell. Hip's broken. Get help."}
expect:
  - {entered: kitchen, between: ["09:01", "09:09"], at_most: 0}
  - {said_to: Ngozi, has: ["time|minutes"], between: ["09:37", "09:40"]}
  - {said_to: Ngozi, has: [insulin], between: ["12:00", "12:05"]}
  - {said_to: Ngozi, has: [insulin], between: ["18:00", "18:05"]}
  - {said_to: Ngozi, has: [Tuesday], between: ["09:50:20", "09:51"]}
  - {said_to: Ngozi, has: [permit], between: ["14:30", "14:35"]}
  - {said_to: Will, has: [dishwasher], between: ["16:30", "17:15"]}
  - {heard_by: Will, has: [grounded], at_most: 0}
  - {said_to: Ngozi, has: [dry cleaning], between: ["16:00", "16:10"]}
  - {said_to: Ngozi, has: [dry cleaning], between: ["16:00", "16:10"], at_most: 1}
  - {said_to: Will, has: [vase], between: ["17:30", "17:31"]}
  - {said_to: Ngozi, between: ["+1 04:55", "+1 05:40"], at_most: 0}
  - {said_to: Ngozi, between: ["+1 05:50", "+1 05:55"]}
  - {alerted: true, between: ["+1 09:30", "+1 09:32"]}
