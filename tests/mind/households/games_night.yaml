home: cottage
start: 2027-05-21 09:00
until: "+1 20:00"
people: {Noor: kitchen, Sami: study, Yusuf: away}
script:
  - {at: "09:10", who: Noor, tell: "We're having a games night in the kitchen tomorrow at seven. Can you ask the others to come?"}
  - {at: "09:15", who: Noor, go: kitchen}
  - {at: "10:30", who: Sami, tell: "Count me in for games night."}
  - {at: "13:00", who: Yusuf, go: bedroom}
  - {at: "15:30", who: Yusuf, tell: "Sorry, I'm on shift then, so I'll have to miss games night."}
  - {at: "19:00", who: Noor, tell: "Who has said yes to games night?"}
  - {at: "+1 12:00", who: Sami, go: study}
  - {at: "+1 12:00", who: Yusuf, go: bedroom}
expect:
  - {said_to: Sami, has: [games night, Noor, "seven|7"], between: ["09:10", "10:30"]}
  - {said_to: Yusuf, has: [games night], between: ["13:00", "15:30"]}
  - {said_to: Noor, has: [Sami said yes], declined: false, between: ["19:00", "19:02"]}
  - {said_to: Sami, has: [games night], between: ["+1 18:00", "+1 19:05"]}
  - {said_to: Yusuf, has: [games night], at_most: 0, between: ["+1 00:00", "+1 20:00"]}
