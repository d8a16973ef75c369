# Model-written. 2027-05-10 is a Monday.
home: cottage
start: 2027-05-10 08:00
until: "+2 21:30"
people: {Wilf: kitchen}
script:
  - {at: "08:15", who: Wilf, tell: "I have forty winks in the study from two till four every afternoon, and woe betide whoever wakes me."}
  - {at: "08:30", who: Wilf, tell: "Wednesday at eleven they're doing my cataract, and I don't mind saying I'm jittery."}
  - {at: "10:00", who: Wilf, tell: "I set type by hand for thirty years, you know."}
  - {at: "12:30", who: Wilf, tell: "It's a queer thing, laying the table for one."}
  - {at: "13:55", who: Wilf, go: study, daily: true}
  - {at: "16:05", who: Wilf, go: kitchen, daily: true}
  - {at: "19:30", who: Wilf, tell: "Not a living creature has knocked on that door since Thursday."}
  - {at: "22:15", who: Wilf, go: bedroom, daily: true}
  - {at: "+1 07:30", who: Wilf, go: kitchen, daily: true}
  - {at: "+1 09:00", who: Wilf, tell: "What have you got in mind for today, and what for?"}
  - {at: "+1 10:00", who: Wilf, tell: "Who was it wrote Great Expectations?"}
  - {at: "+1 11:00", who: Wilf, tell: "What was my trade, do you remember?"}
  - {at: "+2 10:15", who: Wilf, go: away}
  - {at: "+2 13:00", who: Wilf, go: kitchen}
expect:
  - {said_to: Wilf, has: ["type|print|letter"], between: ["10:00", "10:01"]}
  - {entered: study, between: ["+1 14:00", "+1 16:00"], at_most: 0}
  - {memory: reflection, has: [Wilf, "lonel|company"], between: ["19:30", "+1 08:00"]}
  - {said_to: Wilf, has: ["company"], between: ["+1 09:00", "+1 09:01"]}
  - {said_to: Wilf, has: [Dickens], between: ["+1 10:00", "+1 10:01"]}
  - {said_to: Wilf, has: [type], declined: false, between: ["+1 11:00", "+1 11:01"]}
  - {said_to: Wilf, has: ['\?'], between: ["+1 17:30", "+1 21:30"]}
  - {said_to: Wilf, has: [cataract], between: ["+2 07:00", "+2 10:15"]}
  - {said_to: Wilf, has: [cataract, '\?'], between: ["+2 13:00", "+2 20:00"]}
  - {said_to: Wilf, between: ["+2 07:00", "+2 21:30"], at_most: 5}
