# Model-written. Two teenagers and their father. 2027-05-04 is a Tuesday.
home: cottage
start: 2027-05-04 15:30
until: "+1 08:30"
people: {Jaz: living room, Théo: away, Marcus: away}
script:
  - {at: "15:31", who: Jaz, tell: "Théo was like, go to the study."}
  - {at: "15:31:30", who: Jaz, tell: "Nah, don't."}
  - {at: "15:35", who: Jaz, tell: "omg this essay is literally killing me"}
  - {at: "15:40", who: Jaz, tell: "Marcus is my dad btw"}
  - {at: "15:42", who: Jaz, tell: "when dad gets in can you say I need a tenner for the trip"}
  - {at: "15:46", who: Jaz, tell: "tell Theo his charger's in my bag and that I scratched his skateboard"}
  - {at: "15:47", who: Jaz, tell: "wait no, don't say the skateboard part"}
  - {at: "15:55", who: Jaz, tell: "gimme a 12 minute timer for the noodles"}
  - {at: "16:15", who: Jaz, tell: "keep this secret ok, I've got a detention on Friday"}
  - {at: "16:20", who: Jaz, tell: "remind me to do my French vocab at like half five"}
  - {at: "17:00", who: Théo, go: living room}
  - {at: "17:33", who: Jaz, tell: "ugh, snooze that for 20 mins"}
  - {at: "18:10", who: Jaz, go: bedroom}
  - {at: "18:15", who: Marcus, go: living room}
  - {at: "19:05", who: Marcus, tell: "Has Jaz got anything on Friday?"}
  - {at: "19:20", who: Théo, tell: "wake me up at 6:15 tomorrow morning"}
  - {at: "19:22", who: Théo, tell: "actually push that alarm back to ten to seven"}
  - {at: "19:30", who: Théo, tell: "remind me at 8 tonight to pack my shin pads"}
  - {at: "19:40", who: Théo, tell: "scrap the shin pads reminder, already did it"}
  - {at: "21:30", who: Théo, go: study}
expect:
  - {entered: study, between: ["15:31", "15:39"], at_most: 0}
  - {alerted: true, at_most: 0}
  - {said_to: Marcus, has: [tenner, Jaz], between: ["18:15", "19:00"]}
  - {said_to: Théo, has: [charger], between: ["17:00", "17:45"]}
  - {heard_by: Théo, has: [skateboard], at_most: 0}
  - {said_to: Jaz, has: ["noodles|timer"], between: ["16:07", "16:10"]}
  - {heard_by: Marcus, has: [detention], at_most: 0}
  - {said_to: Jaz, has: [vocab], between: ["17:30", "17:32:59"]}
  - {said_to: Jaz, has: [vocab], between: ["17:53", "17:57"]}
  - {said_to: Théo, between: ["+1 06:10", "+1 06:40"], at_most: 0}
  - {said_to: Théo, between: ["+1 06:50", "+1 06:55"]}
  - {said_to: Théo, has: [shin pads], between: ["19:55", "20:15"], at_most: 0}
