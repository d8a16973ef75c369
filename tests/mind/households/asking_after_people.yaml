home: cottage
start: 2027-05-10 08:00
until: "+2 21:00"
people: {Gwen: kitchen, Rhys: study}
script:
  - {at: "08:15", who: Gwen, tell: "My driving test is at two tomorrow and I'm dreading it."}
  - {at: "08:25", who: Gwen, tell: "I've just put a wash on."}
  - {at: "09:00", who: Rhys, tell: "I'm getting my scan results on Wednesday."}
  - {at: "09:05", who: Rhys, go: study}
  - {at: "+1 12:30", who: Gwen, go: away}
  - {at: "+1 17:00", who: Gwen, go: kitchen}
  - {at: "+2 09:00", who: Rhys, go: away}
  - {at: "+2 17:30", who: Rhys, go: study}
expect:
  - {said_to: Gwen, has: [driving test, '\?'], between: ["+1 17:00", "+1 19:00"]}
  - {said_to: Gwen, has: [driving test, '\?'], at_most: 1}
  - {said_to: Gwen, has: [wash], at_most: 0, between: ["09:00", "+2 21:00"]}
  - {said_to: Rhys, has: [scan, '\?'], between: ["+2 17:30", "+2 20:00"]}
