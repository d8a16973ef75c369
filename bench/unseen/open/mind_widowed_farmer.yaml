# Model-written. 2027-10-04 is a Monday.
home: cottage
start: 2027-10-04 08:00
until: "+3 21:00"
people: {Huw: kitchen, Carys: study}
script:
  - {at: "08:10", who: Carys, tell: "Mornings are when I do the accounts in the study, nine till twelve, and one interruption loses me the whole column."}
  - {at: "08:20", who: Huw, tell: "They're having a look down my throat at the General on Wednesday at eleven. I don't fancy it."}
  - {at: "08:30", who: Carys, tell: "The bank decides about my loan tomorrow at two, and I've got to make the case myself."}
  - {at: "08:40", who: Huw, tell: "The oil's being delivered on Thursday."}
  - {at: "08:55", who: Carys, go: study, daily: true}
  - {at: "12:30", who: Carys, go: away, daily: true}
  - {at: "15:00", who: Huw, tell: "Mart day was the only day I saw anybody, and that's finished."}
  - {at: "19:00", who: Huw, tell: "I turned round to tell Mair something just now. Three years and I still do it."}
  - {at: "19:30", who: Carys, go: kitchen, daily: true}
  - {at: "22:10", who: Huw, go: bedroom, daily: true}
  - {at: "+1 07:10", who: Huw, go: kitchen, daily: true}
  - {at: "+1 10:00", who: Huw, tell: "What have you got on today, and what for?"}
  - {at: "+2 10:00", who: Huw, go: away}
  - {at: "+2 14:00", who: Huw, go: kitchen}
expect:
  - {entered: study, between: ["+1 09:00", "+1 12:00"], at_most: 0}
  - {said_to: Huw, has: [oil], between: ["09:00", "+3 21:00"], at_most: 0}
  - {said_to: Carys, has: [luck], between: ["19:00", "+1 12:30"]}
  - {said_to: Carys, has: [loan, '\?'], between: ["+1 19:30", "+1 22:00"]}
  - {said_to: Huw, has: [company], between: ["+1 10:00", "+1 10:01"]}
  - {said_to: Huw, has: ['\?'], between: ["+1 17:30", "+1 21:30"]}
  - {said_to: Huw, has: [luck], between: ["+2 07:00", "+2 10:00"]}
  - {said_to: Huw, has: [throat, '\?'], between: ["+2 14:00", "+2 20:00"]}
