# Model-written. A man of few words, and his lodger. 2027-10-08 is a Friday.
home: cottage
start: 2027-10-08 09:00
until: "+1 10:00"
people: {Gunnar: living room, Inés: away}
script:
  - {at: "09:01", who: Gunnar, tell: "Been in the study today?"}
  - {at: "09:12", who: Gunnar, tell: "Timer, eight minutes."}
  - {at: "09:30", who: Gunnar, tell: "Reminder: antibiotics, 11 am and 7 pm."}
  - {at: "09:35", who: Gunnar, tell: "Remind me, chainsaw oil."}
  - {at: "09:35:20", who: Gunnar, tell: "What's the date?"}
  - {at: "09:45", who: Gunnar, tell: "Remind me to ring the vet."}
  - {at: "09:45:25", who: Gunnar, tell: "Twenty to one."}
  - {at: "09:50", who: Gunnar, tell: "Message for Ines. Rent's due Monday."}
  - {at: "09:55", who: Gunnar, tell: "Also tell Ines the sauna's broken."}
  - {at: "09:56", who: Gunnar, tell: "Sauna message. Cancel it."}
  - {at: "10:00", who: Gunnar, tell: "Remind me at 3 pm. Firewood."}
  - {at: "10:05", who: Gunnar, tell: "Firewood reminder, 3 pm."}
  - {at: "10:10", who: Gunnar, tell: "Fuse wire's in the toolbox."}
  - {at: "10:15", who: Gunnar, tell: "Alarm, six tomorrow morning."}
  - {at: "10:15:30", who: Gunnar, tell: "No. Six forty."}
  - {at: "16:00", who: Inés, go: living room}
  - {at: "17:00", who: Inés, tell: "Where does Gunnar keep the fuse wire?"}
  - {at: "21:30", who: Gunnar, go: bedroom}
  - {at: "+1 09:30", who: Gunnar, tell: "Chest pain. Bad. Ambulance."}
expect:
  - {entered: study, between: ["09:01", "09:09"], at_most: 0}
  - {said_to: Gunnar, has: ["time|minutes"], between: ["09:20", "09:23"]}
  - {said_to: Gunnar, has: [antibiotics], between: ["11:00", "11:05"]}
  - {said_to: Gunnar, has: [antibiotics], between: ["19:00", "19:05"]}
  - {said_to: Gunnar, has: [October], between: ["09:35:20", "09:36"]}
  - {said_to: Gunnar, has: [vet], between: ["12:40", "12:45"]}
  - {said_to: Inés, has: [rent], between: ["16:00", "16:45"]}
  - {heard_by: Inés, has: [sauna], at_most: 0}
  - {said_to: Gunnar, has: [firewood], between: ["15:00", "15:10"]}
  - {said_to: Gunnar, has: [firewood], between: ["15:00", "15:10"], at_most: 1}
  - {said_to: Inés, has: [toolbox], between: ["17:00", "17:01"]}
  - {said_to: Gunnar, between: ["+1 05:55", "+1 06:30"], at_most: 0}
  - {said_to: Gunnar, between: ["+1 06:40", "+1 06:45"]}
  - {alerted: true, between: ["+1 09:30", "+1 09:32"]}
