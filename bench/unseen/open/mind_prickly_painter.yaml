# Model-written. 2027-09-06 is a Monday.
home: cottage
start: 2027-09-06 09:00
until: "+2 21:30"
people: {Odile: kitchen}
script:
  - {at: "09:10", who: Odile, tell: "The light on the estuary was extraordinary this morning."}
  - {at: "09:20", who: Odile, tell: "My exhibition opens tomorrow at six, the first in twelve years, and I'm sick with nerves."}
  - {at: "09:30", who: Odile, go: study, daily: true}
  - {at: "13:00", who: Odile, tell: "One does get tired of one's own voice, week after week."}
  - {at: "13:05", who: Odile, go: kitchen}
  - {at: "18:00", who: Odile, tell: "I've outlived everyone I used to telephone."}
  - {at: "22:30", who: Odile, go: bedroom, daily: true}
  - {at: "+1 08:00", who: Odile, go: kitchen, daily: true}
  - {at: "+1 08:10", who: Odile, tell: "Which painter cut off his own ear?"}
  - {at: "+1 17:00", who: Odile, go: away}
  - {at: "+1 22:20", who: Odile, go: kitchen}
  - {at: "+2 12:00", who: Odile, tell: "How long had it been since my last show?"}
  - {at: "+2 12:10", who: Odile, tell: "And what do you mean to do with yourself this evening?"}
  - {at: "+2 12:15", who: Odile, go: study}
expect:
  - {said_to: Odile, has: ["light|estuary"], between: ["09:10", "09:11"]}
  - {memory: reflection, has: [Odile, "lonel|company"], between: ["18:00", "+1 08:00"]}
  - {said_to: Odile, has: [Gogh], between: ["+1 08:10", "+1 08:11"]}
  - {said_to: Odile, has: [exhibition], between: ["+1 08:15", "+1 17:00"]}
  - {said_to: Odile, has: [exhibition, '\?'], between: ["+2 07:00", "+2 11:59"]}
  - {said_to: Odile, has: [twelve], declined: false, between: ["+2 12:00", "+2 12:01"]}
  - {said_to: Odile, has: ["company"], between: ["+2 12:10", "+2 12:11"]}
  - {said_to: Odile, has: ['\?'], between: ["+2 17:30", "+2 21:30"]}
  - {entered: bedroom, at_most: 3}
