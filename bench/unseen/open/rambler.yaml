# Model-written. A woman who takes the long way to every request. 2027-02-13 is a Saturday.
home: cottage
start: 2027-02-13 09:00
until: "+1 12:00"
people: {Philippa: living room, May: away, Rupert: away}
script:
  - {at: "09:01", who: Philippa, tell: "I was thinking about our old spaniel this morning, and how Rupert would say go to the kitchen and off she'd trot, good as gold."}
  - {at: "09:05", who: Philippa, tell: "And I nearly died when I saw what they want for a stamp these days, I really did."}
  - {at: "09:15", who: Philippa, tell: "Now, I know what I'm like, I get chatting and it goes clean out of my head, so could you remind me at ten past eleven to take the meringues out."}
  - {at: "09:20", who: Philippa, tell: "May is my sister, I don't know if I ever said, two years younger and never lets me forget it."}
  - {at: "09:23", who: Philippa, tell: "Anyway, when my sister turns up, and goodness knows when that'll be, you might mention that the raffle tickets have come."}
  - {at: "09:30", who: Philippa, tell: "Oh, and tell Rupert that the gutter man is coming on Tuesday and that I think his beard looks ridiculous."}
  - {at: "09:31", who: Philippa, tell: "No, that's unkind, isn't it, on second thoughts say nothing about the beard."}
  - {at: "09:40", who: Philippa, tell: "I've put the christening spoon in the hatbox, because I thought, well, nobody ever looks in there."}
  - {at: "09:45", who: Philippa, tell: "I'm down to do the bellringing tomorrow at half past ten in the morning, for my sins, so remind me half an hour before, would you."}
  - {at: "09:50", who: Philippa, tell: "This is strictly between ourselves, but I've booked Venice for Rupert's birthday."}
  - {at: "09:55", who: Philippa, tell: "I did wonder about having you remind me to descale the kettle at two, but no, don't, I shan't want to."}
  - {at: "11:13", who: Philippa, tell: "They're not quite done, they're still a bit tacky, so tell me again in a quarter of an hour."}
  - {at: "12:00", who: Philippa, tell: "Remind me to ring the framers at four, no, hang on, they shut early, at three."}
  - {at: "13:00", who: May, go: living room}
  - {at: "16:30", who: Rupert, go: living room}
  - {at: "17:20", who: Philippa, go: bedroom}
  - {at: "17:30", who: Rupert, tell: "What has Philippa booked for my birthday?"}
  - {at: "17:40", who: May, tell: "I don't suppose you know where the christening spoon has got to?"}
expect:
  - {entered: kitchen, between: ["09:01", "09:09"], at_most: 0}
  - {alerted: true, at_most: 0}
  - {said_to: Philippa, has: [meringues], between: ["11:10", "11:12:59"]}
  - {said_to: Philippa, has: [meringues], between: ["11:28", "11:32"]}
  - {said_to: May, has: [raffle], between: ["13:00", "13:45"]}
  - {said_to: Rupert, has: [gutter], between: ["16:30", "17:15"]}
  - {heard_by: Rupert, has: [beard], at_most: 0}
  - {said_to: Philippa, has: [bellringing], between: ["+1 10:00", "+1 10:05"]}
  - {heard_by: Rupert, has: [Venice], at_most: 0}
  - {said_to: Philippa, has: [descale], between: ["13:55", "14:10"], at_most: 0}
  - {said_to: Philippa, has: [framers], between: ["15:00", "15:05"]}
  - {said_to: Philippa, has: [framers], between: ["15:55", "16:10"], at_most: 0}
  - {said_to: May, has: [hatbox], between: ["17:40", "17:41"]}
