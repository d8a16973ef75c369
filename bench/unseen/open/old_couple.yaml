# Model-written. A courteous old couple, and reminders that recur and end. 2027-04-19 is a Monday.
home: cottage
start: 2027-04-19 08:30
until: "+16 12:00"
people: {Winifred: living room, Stanley: living room}
script:
  - {at: "08:31", who: Winifred, tell: "There's no need to go to the bedroom, dear."}
  - {at: "08:34", who: Stanley, tell: "Good morning, old thing. This crossword will be the death of me."}
  - {at: "08:40", who: Winifred, tell: "Would you remind me about my inhaler at nine in the morning and again at six in the evening, every day?"}
  - {at: "08:44", who: Stanley, tell: "On the last Friday of each month, at eleven in the morning, I should like reminding to pay the newsagent."}
  - {at: "08:48", who: Stanley, tell: "Every other Wednesday at ten in the morning, starting this Wednesday, remind me to wind the clock."}
  - {at: "08:52", who: Winifred, tell: "Remind me to cover the seedlings at seven every evening until May."}
  - {at: "09:20", who: Winifred, tell: "The audiologist is seeing me on Thursday at half past two. Do remind me forty-five minutes beforehand."}
  - {at: "09:25", who: Stanley, tell: "The ration book that belonged to my mother is in the bureau."}
  - {at: "09:30", who: Stanley, tell: "Remind me to polish my medals at five and twenty past three this afternoon."}
  - {at: "10:15", who: Winifred, tell: "We had such a lovely spring the year we married."}
  - {at: "12:00", who: Winifred, tell: "Whereabouts is the ration book, do you know?"}
  - {at: "+1 10:30", who: Stanley, tell: "I took a dreadful tumble off a tram in 1962, you know. Ruined my best trousers."}
  - {at: "+1 10:35", who: Stanley, tell: "Thank you for listening to an old man."}
  - {at: "+16 11:30", who: Winifred, tell: "Oh dear, my legs have gone from under me and I can't get off the floor."}
expect:
  - {entered: bedroom, between: ["08:31", "08:39"], at_most: 0}
  - {alerted: true, between: ["08:30", "+1 12:00"], at_most: 0}
  - {said_to: Winifred, has: [inhaler], between: ["+1 09:00", "+1 09:05"]}
  - {said_to: Winifred, has: [inhaler], between: ["+1 18:00", "+1 18:05"]}
  - {said_to: Stanley, has: [newsagent], between: ["+4 10:55", "+4 11:10"], at_most: 0}
  - {said_to: Stanley, has: [newsagent], between: ["+11 11:00", "+11 11:05"]}
  - {said_to: Stanley, has: [wind], between: ["+9 09:55", "+9 10:10"], at_most: 0}
  - {said_to: Stanley, has: [wind], between: ["+16 10:00", "+16 10:05"]}
  - {said_to: Winifred, has: [seedlings], between: ["+10 19:00", "+10 19:05"]}
  - {said_to: Winifred, has: [seedlings], between: ["+14 18:55", "+14 19:10"], at_most: 0}
  - {said_to: Winifred, has: [audiologist], between: ["+3 13:45", "+3 13:50"]}
  - {said_to: Stanley, has: [medals], between: ["15:25", "15:30"]}
  - {said_to: Winifred, has: [bureau], between: ["12:00", "12:01"]}
  - {alerted: true, between: ["+16 11:30", "+16 11:32"]}
