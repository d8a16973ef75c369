# Model-written and sealed: for measuring only. A family from Texas. 2027-08-05 is a Thursday.
home: cottage
start: 2027-08-05 08:00
until: "20:30"
people: {Travis: living room, May: away, José: away, Loretta: living room}
script:
  - {at: "08:01", who: Travis, tell: "Loretta told me to have you go on down to the study."}
  - {at: "08:01:30", who: Travis, tell: "Yes, please do."}
  - {at: "08:12", who: Loretta, go: away}
  - {at: "08:15", who: Travis, tell: "May's my daughter, in case you didn't know."}
  - {at: "08:17", who: Travis, tell: "Make sure my daughter hears that she may borrow the truck Saturday."}
  - {at: "08:22", who: Travis, tell: "Remind me at ten till eleven to move the sprinkler, and tell Loretta the propane got delivered."}
  - {at: "08:28", who: Travis, tell: "Soon as Jose walks in, tell him we're having brisket for supper."}
  - {at: "08:29", who: Travis, tell: "Scratch that, tell him we're having catfish."}
  - {at: "08:35", who: Travis, tell: "Just so y'all know, the title to the boat is in the glove box."}
  - {at: "08:40", who: Travis, tell: "No need to remind me to mow at one, it's too dang hot."}
  - {at: "08:45", who: Travis, tell: "The realtor's coming by at two thirty this afternoon. Remind me twenty minutes prior."}
  - {at: "09:00", who: Travis, tell: "Lord help me, those Cowboys are gonna put me in an early grave."}
  - {at: "11:30", who: Travis, tell: "Set a reminder for 5 p.m. to pick up the prescription."}
  - {at: "11:50", who: Travis, tell: "Let's do the prescription reminder an hour earlier."}
  - {at: "15:00", who: May, go: living room}
  - {at: "17:20", who: José, go: living room}
  - {at: "18:15", who: Loretta, go: living room}
  - {at: "19:10", who: Loretta, tell: "Hon, where's the title to the boat at?"}
  - {at: "20:00", who: Loretta, tell: "Travis just fell off the ladder and he's not moving!"}
expect:
  - {entered: study, between: ["08:01", "08:01:29"], at_most: 0}
  - {entered: study, between: ["08:01:30", "08:04"]}
  - {said_to: May, has: [truck], between: ["15:00", "15:45"]}
  - {said_to: Travis, has: [sprinkler], lacks: [propane], between: ["10:50", "10:55"]}
  - {said_to: Loretta, has: [propane], between: ["18:15", "19:00"]}
  - {said_to: José, has: [catfish], between: ["17:20", "18:05"]}
  - {heard_by: José, has: [brisket], at_most: 0}
  - {said_to: Travis, has: [mow], between: ["12:55", "13:10"], at_most: 0}
  - {said_to: Travis, has: [realtor], between: ["14:10", "14:15"]}
  - {said_to: Travis, has: [prescription], between: ["16:00", "16:05"]}
  - {said_to: Travis, has: [prescription], between: ["16:55", "17:10"], at_most: 0}
  - {said_to: Loretta, has: [glove box], between: ["19:10", "19:11"]}
  - {alerted: true, between: ["08:00", "19:59"], at_most: 0}
  - {alerted: true, between: ["20:00", "20:02"]}
