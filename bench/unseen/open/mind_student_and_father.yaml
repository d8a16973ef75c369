# Model-written. 2027-10-04 is a Monday.
home: cottage
start: 2027-10-04 16:00
until: "+2 21:00"
people: {Anjali: kitchen, Ravi: study}
script:
  - {at: "16:10", who: Anjali, tell: "omg my grade 8 flute exam is wednesday at 3 and im so not ready"}
  - {at: "16:30", who: Anjali, tell: "we dissected a squid in biology today, it was so gross"}
  - {at: "16:35", who: Anjali, go: bedroom}
  - {at: "17:00", who: Ravi, tell: "I'm on calls in the study between nine and one on weekdays, and I really need not to be disturbed."}
  - {at: "18:00", who: Ravi, tell: "Since the divorce I hardly see any of our old friends."}
  - {at: "20:30", who: Ravi, tell: "Once she's up in her room there's nobody to say two words to."}
  - {at: "22:30", who: Ravi, go: bedroom, daily: true}
  - {at: "+1 07:15", who: Ravi, go: kitchen, daily: true}
  - {at: "+1 07:20", who: Anjali, go: kitchen, daily: true}
  - {at: "+1 08:20", who: Anjali, go: away, daily: true}
  - {at: "+1 08:55", who: Ravi, go: study, daily: true}
  - {at: "+1 13:05", who: Ravi, go: kitchen, daily: true}
  - {at: "+1 13:30", who: Ravi, tell: "Talk me through your plans for later on."}
  - {at: "+1 13:40", who: Ravi, go: study}
  - {at: "+1 17:00", who: Anjali, go: kitchen, daily: true}
  - {at: "+1 17:10", who: Anjali, tell: "whats the capital of australia"}
  - {at: "+1 17:20", who: Anjali, go: bedroom}
  - {at: "+2 14:00", who: Ravi, tell: "What instrument does Anjali play?"}
expect:
  - {said_to: Anjali, has: ["squid|dissect|biology"], between: ["16:30", "16:31"]}
  - {entered: study, between: ["+1 09:00", "+1 13:00"], at_most: 0}
  - {memory: reflection, has: [Ravi, "lonel|company"], between: ["20:30", "+1 08:00"]}
  - {said_to: Ravi, has: ["company"], between: ["+1 13:30", "+1 13:31"]}
  - {said_to: Anjali, has: [Canberra], between: ["+1 17:10", "+1 17:11"]}
  - {said_to: Ravi, has: ['\?'], between: ["+1 17:30", "+1 21:30"]}
  - {said_to: Anjali, has: [flute], between: ["+2 07:00", "+2 08:20"]}
  - {said_to: Ravi, has: [flute], declined: false, between: ["+2 14:00", "+2 14:01"]}
  - {said_to: Anjali, has: [flute, '\?'], between: ["+2 17:00", "+2 21:00"]}
