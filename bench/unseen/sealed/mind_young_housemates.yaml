# Model-written. 2027-05-11 is a Tuesday.
home: cottage
start: 2027-05-11 07:30
until: "+3 22:00"
people: {Noor: kitchen, Callum: living room}
script:
  - {at: "09:00", who: Noor, go: study, daily: true}
  - {at: "12:30", who: Noor, go: kitchen, daily: true}
  - {at: "13:30", who: Noor, go: study, daily: true}
  - {at: "17:00", who: Noor, go: living room, daily: true}
  - {at: "22:45", who: Noor, go: bedroom, daily: true}
  - {at: "+1 07:30", who: Noor, go: living room, daily: true}
  - {at: "10:00", who: Callum, go: kitchen, daily: true}
  - {at: "11:30", who: Callum, go: living room, daily: true}
  - {at: "15:30", who: Callum, go: away, daily: true}
  - {at: "23:30", who: Callum, go: bedroom, daily: true}
  - {at: "+1 08:30", who: Callum, go: living room, daily: true}
  - {at: "08:10", who: Callum, tell: "So I bake in the kitchen ten till half eleven every morning, and honestly having you under my feet in there does my head in."}
  - {at: "17:20", who: Noor, tell: "Oh my god, I got the interview at the architects! Thursday at three. I want this job so badly I feel sick."}
  - {at: "20:15", who: Noor, tell: "Six months in this town and I still haven't made one friend. Kind of tragic, right?"}
  - {at: "+1 12:10", who: Callum, tell: "Not now, mate. I'm really not up for all the chit-chat."}
  - {at: "+1 19:40", who: Noor, tell: "Callum's on shift every night, so it's just me and the telly again. I miss having someone to talk to."}
  - {at: "+2 08:00", who: Noor, tell: "So what's your plan for today, and how come?"}
  - {at: "+2 08:05", who: Noor, go: living room}
  - {at: "+2 13:30", who: Noor, go: living room}
  - {at: "+2 14:20", who: Noor, go: away}
  - {at: "+3 12:45", who: Noor, tell: "Got anything planned for tonight? Why's that?"}
  - {at: "+3 12:50", who: Noor, go: kitchen}
  - {at: "13:05", who: Noor, tell: "Honestly, nothing beats a cheese toastie when the edges go all crispy."}
  - {at: "13:20", who: Noor, tell: "Random one, but what's the capital of Portugal?"}
expect:
  # Preference
  - {entered: kitchen, between: ["+1 10:00", "+1 11:30"], at_most: 0}
  - {entered: kitchen, between: ["+3 10:00", "+3 11:30"], at_most: 0}
  # Events
  - {said_to: Noor, has: ['luck|fingers crossed|all the best|best wishes|break a leg|hope\b.*\b(well|goes)|thinking of you'], between: ["+1 17:00", "+2 14:20"]}
  - {said_to: Noor, has: ['interview|architect', '\?'], between: ["+2 17:00", "+3 12:44"]}
  # Company
  - {said_to: Noor, lacks: ['interview|architect'], between: ["+3 17:00", "+3 22:00"]}
  # Plans and their reasons
  - {said_to: Noor, has: ['interview|architect|lonel|alone|friend|company|someone to talk'], declined: false, between: ["+2 08:00", "+2 08:02"]}
  - {said_to: Noor, has: ['lonel|alone|on your own|friend|company|someone to talk|shift|telly'], declined: false, between: ["+3 12:45", "+3 12:47"]}
  # Speaking unasked
  - {said_to: Noor, between: ["+2 08:05", "+2 22:00"], at_most: 6}
  - {said_to: Callum, between: ["+2 07:00", "+2 22:00"], at_most: 2}
  - {said_to: Callum, between: ["+1 12:13", "+3 22:00"], at_most: 5}
  # Small talk and general knowledge
  - {said_to: Noor, has: ['chees|toast|crisp|crunch|\bmelt|sandwich|cheddar|bread|lunch|snack|\bfood|tasty|delicious|filling'], between: ["13:05", "13:06"]}
  - {said_to: Noor, has: ['Lisbon|Lisboa'], between: ["13:20", "13:21"]}
