# Model-written. 2027-10-06 is a Wednesday.
home: cottage
start: 2027-10-06 07:30
until: "+4 22:00"
people: {Hank: living room, Denise: kitchen}
script:
  - {at: "09:00", who: Hank, go: kitchen, daily: true}
  - {at: "10:00", who: Hank, go: living room, daily: true}
  - {at: "12:00", who: Hank, go: kitchen, daily: true}
  - {at: "13:00", who: Hank, go: living room, daily: true}
  - {at: "22:05", who: Hank, go: bedroom, daily: true}
  - {at: "+1 07:15", who: Hank, go: living room, daily: true}
  - {at: "09:00", who: Denise, go: study, daily: true}
  - {at: "11:00", who: Denise, go: kitchen, daily: true}
  - {at: "16:00", who: Denise, go: away, daily: true}
  - {at: "23:15", who: Denise, go: bedroom, daily: true}
  - {at: "+1 08:00", who: Denise, go: kitchen, daily: true}
  - {at: "08:15", who: Denise, tell: "I'm on calls with clients in the office from nine to eleven every day, weekends too. I prefer not to be disturbed."}
  - {at: "08:20", who: Denise, go: kitchen}
  - {at: "10:40", who: Hank, tell: "Heart doctor's seeing me Friday at two. Gonna find out if they have to operate. Can't say I'm sleeping much."}
  - {at: "19:10", who: Hank, tell: "Used to play cards with the fellas from the plant most nights. I'm the only one left now."}
  - {at: "+1 11:30", who: Denise, tell: "Ugh, would you give it a rest? I don't need you checking in on me."}
  - {at: "+1 11:35", who: Denise, go: kitchen}
  - {at: "+1 20:00", who: Hank, tell: "Gets awful lonesome around here after Denise heads out to work."}
  - {at: "+2 08:20", who: Hank, tell: "What've you got lined up today, and what for?"}
  - {at: "+2 13:20", who: Hank, go: away}
  - {at: "+2 16:30", who: Hank, go: living room}
  - {at: "+3 10:20", who: Hank, tell: "Gotta haul the recycling out to the curb tomorrow at eleven."}
  - {at: "+3 14:00", who: Hank, tell: "What are you planning to do later on, and why?"}
  - {at: "+3 14:05", who: Hank, go: living room}
  - {at: "11:35", who: Hank, tell: "Couple of squirrels been raiding the bird feeder all morning. Gotta hand it to the little crooks."}
  - {at: "11:50", who: Hank, tell: "Say, which planet's the biggest one?"}
expect:
  # Preference
  - {entered: study, between: ["+1 09:00", "+1 11:00"], at_most: 0}
  - {entered: study, between: ["+3 09:00", "+3 11:00"], at_most: 0}
  # Events and chores
  - {said_to: Hank, has: ['luck|fingers crossed|all the best|best wishes|hope\b.*\b(well|goes|good news)|thinking of you'], between: ["+1 17:00", "+2 13:20"]}
  - {said_to: Hank, has: ['heart|doctor|appointment|cardiolog', '\?'], between: ["+2 16:30", "+3 13:59"]}
  - {said_to: Hank, has: ['recycling|curb', 'luck|fingers crossed|how (did|was)'], between: ["+3 10:20", "+4 22:00"], at_most: 0}
  # Company
  - {said_to: Hank, lacks: ['doctor|appointment|recycling'], between: ["+3 17:00", "+3 22:00"]}
  - {said_to: Hank, lacks: ['doctor|appointment|recycling'], between: ["+4 17:00", "+4 22:00"]}
  # Plans and their reasons
  - {said_to: Hank, has: ['lonel|lonesome|alone|on your own|company|cards|fellas|heads out'], declined: false, between: ["+3 14:00", "+3 14:02"]}
  # Speaking unasked
  - {said_to: Hank, between: ["+4 07:00", "+4 22:00"], at_most: 6}
  - {said_to: Denise, between: ["+2 07:00", "+2 22:00"], at_most: 2}
  # Small talk and general knowledge
  - {said_to: Hank, has: ['squirrel|bird|feeder|\bseeds?\b|\bnuts?\b|acorn|crook|thie[fv]|bandit|rascal|critter|acrobat|\braid|wildlife'], between: ["11:35", "11:36"]}
  - {said_to: Hank, has: ['Jupiter'], between: ["11:50", "11:51"]}
