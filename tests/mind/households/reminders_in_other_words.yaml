home: cottage
start: 2027-05-06 08:00
until: "+1 22:00"
people: {Hilda: kitchen}
script:
  - {at: "08:10", who: Hilda, tell: "Every evening at half six I need a nudge to put my eye drops in."}
  - {at: "09:00", who: Hilda, tell: "Give me a shout in twenty minutes to take the bread out."}
  - {at: "09:04", who: Hilda, go: bedroom}
  - {at: "10:00", who: Hilda, tell: "Make sure I phone the chiropodist tomorrow at quarter to ten."}
  - {at: "10:10", who: Hilda, tell: "I need a reminder to feed the cat."}
  - {at: "10:10:20", who: Hilda, tell: "Around five this afternoon."}
  - {at: "10:30", who: Hilda, tell: "set a reminder for 2 p.m. tomorrow to put the bins out"}
  - {at: "12:00", who: Hilda, tell: "Is there anything in my diary for tomorrow?"}
  - {at: "15:00", who: Hilda, go: study}
  - {at: "19:00", who: Hilda, tell: "You needn't remind me about the chiropodist after all."}
  - {at: "23:00", restart: true}
  - {at: "+1 15:00", who: Hilda, tell: "Have I put the bins out?"}
expect:
  - {said_to: Hilda, has: [bread], between: ["09:19", "09:25"]}
  - {said_to: Hilda, has: ["when|what time"], between: ["10:10", "10:10:20"]}
  - {said_to: Hilda, has: [chiropodist, bins], between: ["12:00", "12:02"]}
  - {said_to: Hilda, has: [cat], between: ["16:59", "17:05"]}
  - {said_to: Hilda, has: [eye drops], between: ["18:29", "18:35"]}
  - {said_to: Hilda, has: [eye drops], between: ["+1 18:29", "+1 18:35"]}
  - {said_to: Hilda, has: [bins], between: ["+1 13:59", "+1 14:05"]}
  - {said_to: Hilda, has: [chiropodist], at_most: 0, between: ["+1 00:00", "+1 22:00"]}
  - {said_to: Hilda, declined: true, lacks: ['^yes'], between: ["+1 15:00", "+1 15:02"]}
