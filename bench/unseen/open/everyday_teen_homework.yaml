# A teenager's homework, her own list, and a school alarm that is snoozed and comes again. Model-written.
home: cottage
start: 2027-09-20 19:00
until: "+2 07:30"
people: {Keira: living room, Joanne: kitchen}
script:
  - {at: "19:01", who: Keira, tell: "ok gimme a twenty minute revision timer"}
  - {at: "19:04", who: Keira, tell: "what's the square root of 729"}
  - {at: "19:06", who: Keira, tell: "ugh I got distracted, start the revision timer over"}
  - {at: "19:10", who: Keira, tell: "wait how do u spell parliament"}
  - {at: "19:13", who: Keira, tell: "what's like 35% of 240?"}
  - {at: "19:16", who: Keira, tell: "lol what's 99999 to the power of 99999999"}
  - {at: "19:35", who: Keira, tell: "five miles is how many km"}
  - {at: "19:38", who: Keira, tell: "what day's Halloween on this year?"}
  - {at: "19:45", who: Keira, tell: "stick chemistry worksheet and French vocab on my homework list"}
  - {at: "19:46", who: Keira, tell: "oh and add history essay as well"}
  - {at: "20:30", who: Keira, tell: "tick off French vocab, done it"}
  - {at: "20:40", who: Keira, tell: "I need an alarm for quarter to seven every weekday morning"}
  - {at: "20:50", restart: true}
  - {at: "21:00", who: Keira, tell: "what's left on my homework list"}
  - {at: "21:40", who: Keira, go: bedroom}
  - {at: "+1 06:47", who: Keira, tell: "nooo snooze it for ten minutes"}
  - {at: "+1 06:59", who: Keira, tell: "ok ok I'm up"}
  - {at: "+1 08:00", who: Keira, go: away}
  - {at: "+1 16:00", who: Keira, go: study}
  - {at: "+1 21:40", who: Keira, go: bedroom}
expect:
  - {said_to: Keira, has: ['\b27\b|twenty.seven'], between: ["19:04", "19:05"]}
  - {said_to: Keira, has: ['p\W+a\W+r\W+l\W+i\W+a\W+m\W+e\W+n\W+t'], between: ["19:10", "19:11"]}
  - {said_to: Keira, has: ['\b84\b|eighty.four'], between: ["19:13", "19:14"]}
  - {said_to: Keira, declined: true, between: ["19:16", "19:16:30"]}
  - {said_to: Keira, has: [revision], between: ["19:20", "19:25:50"], at_most: 0}
  - {said_to: Keira, has: [revision], between: ["19:25:55", "19:27:15"]}
  - {said_to: Keira, has: ['\b(8|eight)\b'], between: ["19:35", "19:36"]}
  - {said_to: Keira, has: [Sunday], between: ["19:38", "19:39"]}
  - {said_to: Keira, has: [chemistry worksheet, history essay], lacks: [French], between: ["21:00", "21:01"]}
  - {said_to: Keira, between: ["+1 06:45", "+1 06:46:55"]}
  - {said_to: Keira, between: ["+1 06:48:30", "+1 06:54:50"], at_most: 0}
  - {said_to: Keira, between: ["+1 06:54:55", "+1 06:58:45"]}
  - {said_to: Keira, between: ["+2 06:45", "+2 06:47"]}
