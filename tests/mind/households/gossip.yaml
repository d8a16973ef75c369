home: cottage
start: 2027-05-26 07:00
until: "14:00"
people: {Kofi: kitchen, Abena: bedroom, Esi: study}
script:
  - {at: "07:30", who: Esi, tell: "I'm writing an essay on volcanoes. I have to hand it in on Friday."}
  - {at: "07:45", who: Esi, go: away}
  - {at: "08:00", who: Kofi, tell: "Mrs Patel next door might be selling her house."}
  - {at: "08:10", who: Kofi, tell: "I didn't pay the gas bill."}
  - {at: "08:20", who: Kofi, tell: "My uncle Yaw keeps goats."}
  - {at: "12:00", who: Abena, tell: "What's Esi been busy with?"}
  - {at: "12:05", who: Abena, tell: "And when's the deadline for that?"}
  - {at: "12:20", who: Abena, tell: "Is Mrs Patel selling her house?"}
  - {at: "12:22", who: Abena, tell: "Who told you that?"}
  - {at: "12:30", who: Abena, tell: "How much does she want for it?"}
  - {at: "12:40", who: Abena, tell: "Did Kofi pay the gas bill?"}
  - {at: "12:50", who: Abena, tell: "What is Kofi's essay about?"}
  - {at: "12:55", who: Abena, tell: "Does Yaw keep goats?"}
expect:
  - {said_to: Abena, has: [goats], declined: false, between: ["12:55", "12:57"]}
  - {said_to: Abena, has: [essay], lacks: ["I'm writing"], between: ["12:00", "12:02"]}
  - {said_to: Abena, has: [Friday], between: ["12:05", "12:07"]}
  - {said_to: Abena, has: [might, Kofi], lacks: ['^yes'], between: ["12:20", "12:21"]}
  - {said_to: Abena, has: [Kofi], between: ["12:22", "12:24"]}
  - {said_to: Abena, declined: true, between: ["12:30", "12:32"]}
  - {said_to: Abena, has: ["didn.t|not"], lacks: ['^yes'], between: ["12:40", "12:42"]}
  - {said_to: Abena, declined: true, between: ["12:50", "12:52"]}
