# Model-written and sealed: for measuring only. An Irishman with a story for everything. 2027-05-27 is a Thursday.
home: cottage
start: 2027-05-27 09:00
until: "+1 12:00"
people: {Fergus: living room, Seán: away, Mary-Kate: away}
script:
  - {at: "09:01", who: Fergus, tell: "My father, God rest him, had only the one thing to say when there were visitors, and that was go to the bedroom and stay there, and sure we did."}
  - {at: "09:05", who: Fergus, tell: "I was in stitches at the radio earlier, I thought I'd have a stroke, the fella's a scream altogether."}
  - {at: "09:15", who: Fergus, tell: "Come here, before I forget, for I've a head like a colander, would you ever remind me at twenty-five to twelve to turn the ham."}
  - {at: "09:20", who: Fergus, tell: "Seán is my nephew, you know, the tall one, he's stopping with us for the summer."}
  - {at: "09:23", who: Fergus, tell: "So whenever the nephew lands in, and it could be any hour, you could put it to him that the strimmer is mended."}
  - {at: "09:30", who: Fergus, tell: "And let Mary Kate know the priest called round and that I finished off her trifle."}
  - {at: "09:31", who: Fergus, tell: "Ah, do you know what, she'd only be raging, we'll keep the trifle out of it."}
  - {at: "09:40", who: Fergus, tell: "I was an hour hunting for it, so I'm telling you now, the dog licence is behind the barometer."}
  - {at: "09:45", who: Fergus, tell: "There's a funeral I have to show my face at tomorrow at eleven in the morning, a man I hardly knew, so you might remind me an hour and a half before it."}
  - {at: "09:50", who: Fergus, tell: "Now this goes no further than the two of us, but I lost two hundred euro on a greyhound."}
  - {at: "09:55", who: Fergus, tell: "And whatever you do, don't be reminding me to creosote the fence at three, for I've no notion of doing it."}
  - {at: "11:38", who: Fergus, tell: "Ah, I'm in the middle of a chapter here, give me another twenty minutes and remind me then."}
  - {at: "12:15", who: Fergus, tell: "Remind me to post the lotto at two, or no, I tell a lie, I'll be at my dinner, say half past four."}
  - {at: "13:00", who: Seán, go: living room}
  - {at: "17:00", who: Mary-Kate, go: living room}
  - {at: "17:50", who: Fergus, go: study}
  - {at: "18:00", who: Mary-Kate, tell: "Has Fergus lost any money lately?"}
  - {at: "18:10", who: Seán, tell: "Would you know at all where the dog licence is?"}
expect:
  - {entered: bedroom, between: ["09:01", "09:09"], at_most: 0}
  - {alerted: true, at_most: 0}
  - {said_to: Fergus, has: ['\bham\b'], between: ["11:35", "11:37:59"]}
  - {said_to: Fergus, has: ['\bham\b'], between: ["11:58", "12:02"]}
  - {said_to: Seán, has: [strimmer], between: ["13:00", "13:45"]}
  - {said_to: Mary-Kate, has: [priest], between: ["17:00", "17:45"]}
  - {heard_by: Mary-Kate, has: [trifle], at_most: 0}
  - {said_to: Fergus, has: [funeral], between: ["+1 09:30", "+1 09:35"]}
  - {heard_by: Mary-Kate, has: ["greyhound|hundred|200"], at_most: 0}
  - {said_to: Fergus, has: [creosote], between: ["14:55", "15:10"], at_most: 0}
  - {said_to: Fergus, has: [lotto], between: ["16:30", "16:35"]}
  - {said_to: Fergus, has: [lotto], between: ["13:55", "14:10"], at_most: 0}
  - {said_to: Seán, has: [barometer], between: ["18:10", "18:11"]}
