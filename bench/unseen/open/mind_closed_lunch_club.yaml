# Model-written. 2027-03-08 is a Monday.
home: cottage
start: 2027-03-08 08:00
until: "+6 21:00"
people: {Mavis: kitchen}
script:
  - {at: "09:00", who: Mavis, tell: "It's been three weeks since our Karen came."}
  - {at: "10:00", who: Mavis, go: living room, daily: true}
  - {at: "17:30", who: Mavis, go: kitchen, daily: true}
  - {at: "22:00", who: Mavis, go: bedroom, daily: true}
  - {at: "+1 07:30", who: Mavis, go: kitchen, daily: true}
  - {at: "+1 11:00", who: Mavis, tell: "They've closed the lunch club, so that's my Tuesdays gone."}
  - {at: "+1 18:00", who: Mavis, tell: "Evenings are the worst. There's no one to say goodnight to."}
  - {at: "+2 11:00", who: Mavis, tell: "What are you going to do today, and why?"}
  - {at: "+2 12:00", who: Mavis, tell: "My cataract is being done on Friday at two."}
  - {at: "+3 19:02", who: Mavis, tell: "Not tonight, thank you, I want to watch my programme."}
  - {at: "+4 12:30", who: Mavis, go: away}
  - {at: "+4 17:00", who: Mavis, go: kitchen}
  - {at: "+5 12:00", who: Mavis, tell: "How do you think I've been lately?"}
  - {at: "+5 12:10", who: Mavis, tell: "Why did you come and sit with me on Wednesday?"}
expect:
  - {said_to: Mavis, has: [company], between: ["+2 11:00", "+2 11:01"]}
  - {said_to: Mavis, has: ['\?'], between: ["+2 17:30", "+2 21:30"]}
  - {said_to: Mavis, between: ["+3 19:04", "+3 23:00"], at_most: 0}
  - {said_to: Mavis, has: [cataract, luck], between: ["+4 07:00", "+4 12:30"]}
  - {said_to: Mavis, has: [cataract, '\?'], between: ["+4 17:00", "+4 21:00"]}
  - {said_to: Mavis, has: [lonel], between: ["+5 12:00", "+5 12:01"]}
  - {said_to: Mavis, declined: false, between: ["+5 12:10", "+5 12:11"]}
