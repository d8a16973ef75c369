# A terse shift worker through a speech recogniser: alarms over three mornings, timers and a list. Model-written.
home: cottage
start: 2027-04-05 19:00
until: "+3 06:30"
people: {Marek: living room}
script:
  - {at: "19:01", who: Marek, tell: "alarm five twenty am every day"}
  - {at: "19:03", who: Marek, tell: "laundry timer fifty minutes"}
  - {at: "19:04", who: Marek, tell: "pizza timer fourteen minutes"}
  - {at: "19:07", who: Marek, tell: "cancel all timers"}
  - {at: "19:07:20", who: Marek, tell: "yes"}
  - {at: "19:09", who: Marek, tell: "ninety second timer"}
  - {at: "20:10", who: Marek, tell: "add renew forklift licence to my to do list"}
  - {at: "20:11", who: Marek, tell: "add book dentist too"}
  - {at: "20:15", who: Marek, tell: "thirty seven and a half times fourteen"}
  - {at: "20:18", who: Marek, tell: "thirty two psi in bar"}
  - {at: "20:21", who: Marek, tell: "will it be icy in the morning"}
  - {at: "21:30", who: Marek, go: bedroom}
  - {at: "23:30", restart: true}
  - {at: "+1 05:22", who: Marek, tell: "snooze five minutes"}
  - {at: "+1 05:29", who: Marek, tell: "okay im awake"}
  - {at: "+1 05:50", who: Marek, go: away}
  - {at: "+1 15:00", who: Marek, go: living room}
  - {at: "+1 15:10", who: Marek, tell: "read my to do list"}
  - {at: "+1 15:12", who: Marek, tell: "wipe the to do list"}
  - {at: "+1 15:12:20", who: Marek, tell: "yes"}
  - {at: "+1 15:20", who: Marek, tell: "anything on my to do list"}
  - {at: "+1 21:30", who: Marek, go: bedroom}
  - {at: "+2 05:23", who: Marek, tell: "im up"}
  - {at: "+2 05:50", who: Marek, go: away}
  - {at: "+2 15:00", who: Marek, go: living room}
  - {at: "+2 18:00", who: Marek, tell: "delete the five twenty alarm for good"}
  - {at: "+2 21:30", who: Marek, go: bedroom}
expect:
  - {said_to: Marek, between: ["19:10:25", "19:11"]}
  - {said_to: Marek, has: ["pizza|laundry"], between: ["19:12", "20:05"], at_most: 0}
  - {said_to: Marek, has: ['\b525\b|five hundred (and )?twenty.five'], between: ["20:15", "20:16"]}
  - {said_to: Marek, has: ['\b2\.2|two point two'], between: ["20:18", "20:19"]}
  - {said_to: Marek, declined: true, between: ["20:21", "20:22"]}
  - {said_to: Marek, between: ["+1 05:20", "+1 05:21:55"]}
  - {said_to: Marek, between: ["+1 05:24:55", "+1 05:28:45"]}
  - {said_to: Marek, has: [forklift, dentist], between: ["+1 15:10", "+1 15:11"]}
  - {said_to: Marek, has: ['\bno\b|\bnot\b|n.t\b|nothing|empty'], lacks: [forklift, dentist], between: ["+1 15:20", "+1 15:21"]}
  - {said_to: Marek, between: ["+2 05:20", "+2 05:22"]}
  - {said_to: Marek, between: ["+3 05:00", "+3 06:00"], at_most: 0}
