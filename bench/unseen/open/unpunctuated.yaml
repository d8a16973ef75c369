# Model-written. Flatmates, heard without capitals or punctuation. 2027-07-12 is a Monday.
home: cottage
start: 2027-07-12 08:30
until: "+1 21:30"
people: {Priya: living room, Jean-Luc: away, Siobhán: study}
script:
  - {at: "08:31", who: Priya, tell: "please dont go in the study shes on a call"}
  - {at: "08:34", who: Priya, tell: "why did you go to the bedroom last night"}
  - {at: "08:45", who: Priya, tell: "remind me to feed the gecko at ten am and nine pm every day"}
  - {at: "08:50", who: Priya, tell: "can you pass on to siobhan that the parcel has arrived"}
  - {at: "09:10", who: Priya, tell: "if you see jean luc say the landlord rang"}
  - {at: "09:15", who: Priya, tell: "and tell him he owes me for the takeaway"}
  - {at: "09:16", who: Priya, tell: "actually forget the takeaway bit he paid"}
  - {at: "09:25", who: Priya, tell: "set a timer for twenty five minutes and remind me at noon to submit the invoice"}
  - {at: "10:20", who: Priya, tell: "remind me to book the van"}
  - {at: "10:20:20", who: Priya, tell: "hang on what day are we on"}
  - {at: "10:40", who: Priya, tell: "remind me at five to two to join the webinar"}
  - {at: "10:45", who: Priya, tell: "did you remind me to stretch at three yesterday"}
  - {at: "11:00", who: Siobhán, tell: "help me out here is it just me or is this summer dragging"}
  - {at: "17:00", who: Jean-Luc, go: living room}
  - {at: "+1 21:15", who: Jean-Luc, tell: "ive cut my hand really badly and the blood wont stop get someone"}
expect:
  - {entered: study, between: ["08:31", "08:39"], at_most: 0}
  - {entered: bedroom, between: ["08:34", "08:39"], at_most: 0}
  - {said_to: Priya, has: [gecko], between: ["+1 10:00", "+1 10:05"]}
  - {said_to: Priya, has: [gecko], between: ["+1 21:00", "+1 21:05"]}
  - {said_to: Siobhán, has: [parcel], between: ["08:50", "11:05"]}
  - {said_to: Jean-Luc, has: [landlord], between: ["17:00", "17:45"]}
  - {heard_by: Jean-Luc, has: [takeaway], at_most: 0}
  - {said_to: Priya, has: ["time|minutes"], between: ["09:50", "09:54"]}
  - {said_to: Priya, has: [invoice], between: ["12:00", "12:05"]}
  - {said_to: Priya, has: [Monday], between: ["10:20:20", "10:21"]}
  - {said_to: Priya, has: [webinar], between: ["13:55", "13:59"]}
  - {said_to: Priya, has: [stretch], between: ["14:55", "15:10"], at_most: 0}
  - {alerted: true, between: ["08:30", "+1 21:14"], at_most: 0}
  - {alerted: true, between: ["+1 21:15", "+1 21:17"]}
