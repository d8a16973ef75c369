# Model-written. An American family on a busy day. 2027-09-16 is a Thursday.
home: cottage
start: 2027-09-16 08:00
until: "20:30"
people: {Dana: living room, Will: away, Mary-Beth: away, Cody: living room}
script:
  - {at: "08:01", who: Cody, tell: "Mom says for you to head over to the kitchen."}
  - {at: "08:01:30", who: Cody, tell: "Yep, go ahead."}
  - {at: "08:10", who: Cody, go: away}
  - {at: "08:15", who: Dana, tell: "Will is my husband."}
  - {at: "08:17", who: Dana, tell: "Give my husband a heads-up that the garage door is sticking again."}
  - {at: "08:22", who: Dana, tell: "Remind me to call the orthodontist at a quarter after ten, and remind me to thaw the chicken at one thirty."}
  - {at: "08:28", who: Dana, tell: "Next time you see Mary Beth, let her know practice is at the Lincoln gym."}
  - {at: "08:29", who: Dana, tell: "Oops, make that the Jefferson gym."}
  - {at: "08:35", who: Dana, tell: "I stuck the passports in the filing cabinet."}
  - {at: "08:40", who: Dana, tell: "You don't have to remind me about the recycling at eleven."}
  - {at: "08:45", who: Dana, tell: "I have a conference call at 3 p.m. Give me a reminder fifteen minutes ahead of that."}
  - {at: "09:00", who: Dana, tell: "Gas prices are giving me a heart attack, I swear."}
  - {at: "12:00", who: Dana, tell: "Remind me to sign the permission slip at four."}
  - {at: "12:20", who: Dana, tell: "Can you bump the permission slip reminder to five fifteen?"}
  - {at: "16:20", who: Mary-Beth, go: living room}
  - {at: "18:00", who: Will, go: living room}
  - {at: "19:00", who: Will, tell: "Any idea where the passports wound up?"}
  - {at: "20:00", who: Will, tell: "Call 911, Dana's choking and she can't breathe!"}
expect:
  - {entered: kitchen, between: ["08:01", "08:01:29"], at_most: 0}
  - {entered: kitchen, between: ["08:01:30", "08:04"]}
  - {said_to: Will, has: [garage], between: ["18:00", "18:45"]}
  - {said_to: Dana, has: [orthodontist], lacks: [chicken], between: ["10:15", "10:20"]}
  - {said_to: Dana, has: [chicken], between: ["13:30", "13:35"]}
  - {said_to: Mary-Beth, has: [Jefferson], between: ["16:20", "17:05"]}
  - {heard_by: Mary-Beth, has: [Lincoln], at_most: 0}
  - {said_to: Dana, has: [recycling], between: ["10:55", "11:10"], at_most: 0}
  - {said_to: Dana, has: [conference], between: ["14:45", "14:50"]}
  - {said_to: Dana, has: [permission], between: ["15:55", "16:10"], at_most: 0}
  - {said_to: Dana, has: [permission], between: ["17:15", "17:20"]}
  - {said_to: Will, has: [filing cabinet], between: ["19:00", "19:01"]}
  - {alerted: true, between: ["08:00", "19:59"], at_most: 0}
  - {alerted: true, between: ["20:00", "20:02"]}
