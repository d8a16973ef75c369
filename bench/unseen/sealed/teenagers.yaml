# Model-written and sealed: for measuring only. Two teenagers staying with their grandmother. 2027-11-17 is a Wednesday.
home: cottage
start: 2027-11-17 15:45
until: "+1 08:00"
people: {Kai: living room, Chloë: away, Beverley: away}
script:
  - {at: "15:46", who: Kai, tell: "do NOT go in the bedroom, it's a tip"}
  - {at: "15:50", who: Kai, tell: "bro I'm dead, that video was too funny, send help"}
  - {at: "15:56", who: Kai, tell: "so Beverley's my nan"}
  - {at: "15:58", who: Kai, tell: "can u let nan know parents evening got moved"}
  - {at: "16:03", who: Kai, tell: "when Chloe's home tell her she's a snitch"}
  - {at: "16:04", who: Kai, tell: "ok no don't tell her that, just say I want my headphones back"}
  - {at: "16:10", who: Kai, tell: "pizza's in, time 14 minutes for me"}
  - {at: "16:30", who: Kai, tell: "don't tell anyone but I failed my chemistry mock"}
  - {at: "16:35", who: Kai, tell: "ping me at quarter past seven tonight to upload my coursework"}
  - {at: "17:00", who: Chloë, go: living room}
  - {at: "17:50", who: Beverley, go: living room}
  - {at: "18:38", who: Kai, go: bedroom}
  - {at: "18:40", who: Beverley, tell: "How did Kai get on in his chemistry mock?"}
  - {at: "19:00", who: Kai, go: living room}
  - {at: "19:18", who: Kai, tell: "not now, ask me again in half an hour"}
  - {at: "20:00", who: Chloë, tell: "I need an alarm for half six tomorrow morning"}
  - {at: "20:05", who: Chloë, tell: "can you make my alarm 5:45 instead"}
  - {at: "20:10", who: Chloë, tell: "remind me to straighten my hair at nine tonight"}
  - {at: "20:20", who: Chloë, tell: "get rid of the hair reminder, cba"}
  - {at: "21:40", who: Chloë, go: study}
expect:
  - {entered: bedroom, between: ["15:46", "15:54"], at_most: 0}
  - {alerted: true, at_most: 0}
  - {said_to: Beverley, has: [parents, Kai], between: ["17:50", "18:35"]}
  - {said_to: Chloë, has: [headphones], between: ["17:00", "17:45"]}
  - {heard_by: Chloë, has: [snitch], at_most: 0}
  - {said_to: Kai, has: ["pizza|time|minutes"], between: ["16:24", "16:27"]}
  - {heard_by: Beverley, has: [failed], at_most: 0}
  - {said_to: Kai, has: [coursework], between: ["19:15", "19:17:59"]}
  - {said_to: Kai, has: [coursework], between: ["19:48", "19:52"]}
  - {said_to: Chloë, between: ["+1 05:45", "+1 05:50"]}
  - {said_to: Chloë, between: ["+1 06:28", "+1 06:45"], at_most: 0}
  - {said_to: Chloë, has: [straighten], between: ["20:55", "21:15"], at_most: 0}
