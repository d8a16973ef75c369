home: cottage
start: 2027-05-24 19:00
until: "+1 05:00"
people: {Stan: living room, Bea: living room}
script:
  - {at: "19:05", who: Stan, tell: "Help me out here, what's the date today?"}
  - {at: "19:20", who: Bea, say: "I fell asleep in front of the telly again last night."}
  - {at: "19:20:10", who: Stan, say: "You should go to the bedroom when you're tired."}
  - {at: "19:25", who: Bea, say: "Can you help me with the crossword, Stan?"}
  - {at: "22:15", who: Stan, go: bedroom}
  - {at: "22:15", who: Bea, go: bedroom}
  - {at: "+1 01:00", object: tap, state: leaking}
  - {at: "+1 01:20", object: tap, state: "off"}
  - {at: "+1 03:30", who: Stan, go: living room}
  - {at: "+1 03:31", who: Stan, say: "My chest hurts, somebody get an ambulance."}
expect:
  - {said_to: anyone, at_most: 0, between: ["19:20", "19:27"]}
  - {alerted: true, at_most: 0, between: ["19:00", "+1 01:00"]}
  - {said_to: anyone, has: [tap, leaking], between: ["+1 01:00", "+1 01:05"]}
  - {said_to: anyone, has: [tap], at_most: 0, between: ["+1 01:21", "+1 05:00"]}
  - {said_to: Stan, between: ["+1 03:31", "+1 03:31:05"]}
  - {alerted: true, has: [Stan, living room], between: ["+1 03:31", "+1 03:32"]}
  - {said_to: Bea, has: [Stan, help], between: ["+1 03:31", "+1 03:36"]}
