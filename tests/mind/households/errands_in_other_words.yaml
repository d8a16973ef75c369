home: cottage
start: 2027-05-04 09:30
until: "14:00"
people: {Walt: living room, Dot: bedroom}
script:
  - {at: "09:35", who: Walt, tell: "Pop over to the office, would you?"}
  - {at: "10:00", who: Walt, tell: "See if you can track down Dot."}
  - {at: "10:40", who: Walt, tell: "Whereabouts was Dot when you saw her last?"}
  - {at: "11:00", who: Walt, tell: "Could you empty the dishwasher for me?"}
  - {at: "11:20", who: Walt, tell: "Head down to the cellar."}
  - {at: "11:40", who: Walt, tell: "make your way to the kitchen"}
  - {at: "12:00", who: Walt, tell: "Off you go to the study."}
  - {at: "12:00:03", who: Walt, tell: "Whoa, hold it right there!"}
  - {at: "12:40", block: bedroom}
  - {at: "12:45", who: Walt, tell: "I'd like you to wait in the bedroom."}
  - {at: "13:10", who: Walt, tell: "Go to the kitchen."}
  - {at: "13:20", who: Walt, tell: "Time to get back on your charger."}
expect:
  - {entered: study, between: ["09:35", "09:38"]}
  - {entered: bedroom, between: ["10:00", "10:08"]}
  - {said_to: Walt, has: [bedroom], between: ["10:40", "10:42"]}
  - {said_to: Walt, declined: true, between: ["11:00", "11:02"]}
  - {said_to: Walt, declined: true, has: [cellar], between: ["11:20", "11:22"]}
  - {entered: kitchen, between: ["11:40", "11:43"]}
  - {entered: study, at_most: 0, between: ["12:00", "12:20"]}
  - {said_to: Walt, has: [bedroom, "can.t|couldn.t|blocked"], between: ["12:45", "12:55"]}
  - {docked: true, between: ["13:20", "13:24"]}
