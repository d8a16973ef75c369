home: cottage
start: 2027-05-05 07:30
until: "21:00"
people: {Femi: kitchen, Sade: bathroom, Tunde: away}
script:
  - {at: "07:40", who: Femi, tell: "Could you pass on to Sade that the taxi is outside?"}
  - {at: "07:58", who: Sade, go: study}
  - {at: "08:30", who: Femi, tell: "When Tunde gets in, tell him I've taken his bike to be mended."}
  - {at: "08:40", who: Femi, tell: "Ask Sade whether she wants fish for supper."}
  - {at: "08:43", who: Sade, tell: "Yes, fish would be lovely."}
  - {at: "09:30", who: Femi, go: away}
  - {at: "11:00", restart: true}
  - {at: "16:10", who: Tunde, go: study}
  - {at: "19:00", who: Femi, tell: "Has Tunde had my message yet?"}
expect:
  - {entered: bathroom, at_most: 0}
  - {said_to: Sade, has: [taxi, Femi], between: ["07:58", "08:10"]}
  - {said_to: Sade, has: [fish], between: ["08:40", "08:43"]}
  - {said_to: Femi, has: [lovely], between: ["08:43", "09:00"]}
  - {said_to: Tunde, has: [Femi, your bike], lacks: ["I've taken"], between: ["16:10", "16:55"]}
  - {said_to: Tunde, has: [bike], at_most: 1}
  - {said_to: Femi, has: ["yes"], declined: false, between: ["19:00", "19:02"]}
