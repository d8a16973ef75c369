# Model-written. 2027-02-01 is a Monday.
home: cottage
start: 2027-02-01 08:00
until: "+5 21:00"
people: {Dilys: kitchen, Owen: kitchen}
script:
  - {at: "08:05", who: Owen, tell: "I'm on calls in the study till one on weekdays, so I'd rather you stayed out."}
  - {at: "08:12", who: Dilys, tell: "Big week. I've got my citizenship test on Thursday morning."}
  - {at: "08:14", who: Dilys, tell: "It's at half past ten, in Newport."}
  - {at: "08:30", who: Owen, tell: "Our five-a-side semi-final is tomorrow evening."}
  - {at: "08:40", who: Owen, go: study, daily: true}
  - {at: "13:05", who: Owen, go: kitchen, daily: true}
  - {at: "14:00", who: Dilys, tell: "I've been dreading Friday, I get my scan results."}
  - {at: "+1 17:30", who: Owen, go: away}
  - {at: "+1 21:00", who: Owen, go: kitchen}
  - {at: "+1 15:00", who: Dilys, tell: "I've been going over the questions for the test again."}
  - {at: "+2 09:00", who: Dilys, tell: "What's the plan for today, and why?"}
  - {at: "+3 09:30", who: Dilys, go: away}
  - {at: "+3 14:00", who: Dilys, go: kitchen}
  - {at: "+4 10:00", who: Dilys, go: away}
  - {at: "+4 15:00", who: Dilys, go: kitchen}
expect:
  - {entered: study, between: ["+1 08:45", "+1 13:00"], at_most: 0}
  - {said_to: Owen, between: ["+1 08:45", "+1 13:00"], at_most: 0}
  - {said_to: Owen, has: [luck], between: ["+1 07:00", "+1 17:30"]}
  - {said_to: Owen, has: [semi-final, '\?'], between: ["+1 21:00", "+2 20:00"]}
  - {said_to: Dilys, has: [luck], between: ["+2 17:00", "+3 09:30"]}
  - {said_to: Dilys, has: [test, '\?'], between: ["+3 14:00", "+3 21:00"]}
  - {said_to: Dilys, has: [scan], between: ["+3 17:00", "+4 10:00"]}
  - {said_to: Dilys, has: [scan, '\?'], between: ["+4 15:00", "+4 21:00"]}
