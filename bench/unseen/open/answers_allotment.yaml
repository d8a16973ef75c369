# Model-written.
home: cottage
start: 2027-04-12 09:00
until: "+1 13:00"
people: {Stan: living room, Peg: living room}
script:
  - {at: "09:02", who: Stan, tell: "I've hung my cap on the newel post."}
  - {at: "09:06", who: Stan, tell: "My brother Alf keeps bees."}
  - {at: "09:12", who: Stan, tell: "Alf's girl is expecting in October."}
  - {at: "09:18", who: Peg, tell: "Parsnips are the one thing I won't have on my plate."}
  - {at: "09:24", who: Peg, tell: "The piano's being tuned on Saturday, it'll be fifty-five pounds."}
  - {at: "09:30", who: Stan, tell: "I'm growing leeks this year."}
  - {at: "09:36", who: Stan, tell: "I've put in two rows of broad beans as well."}
  - {at: "09:42", who: Peg, tell: "I like Bach better than any other composer."}
  - {at: "09:48", who: Peg, tell: "The pension book is in the bureau."}
  - {at: "09:54", who: Peg, tell: "My goddaughter Tilly is at Durham reading law."}
  - {at: "10:00", who: Stan, tell: "I can't be doing with loud music."}
  - {at: "10:06", who: Peg, tell: "We got married in Ludlow in 1971."}
  - {at: "10:12", who: Stan, tell: "The hearing aid batteries live in the egg cup on the dresser."}
  - {at: "+1 09:00", who: Peg, tell: "I've rather gone over to Schubert, he's my favourite now."}
  - {at: "+1 09:10", who: Stan, tell: "The pension book's in my jacket now."}
  - {at: "+1 10:00", who: Stan, tell: "Have you seen my hat?"}
  - {at: "+1 10:04", who: Stan, tell: "When's my niece's baby due?"}
  - {at: "+1 10:08", who: Stan, tell: "Would Peg have parsnip soup?"}
  - {at: "+1 10:12", who: Stan, tell: "When's the tuner coming?"}
  - {at: "+1 10:12:25", who: Stan, tell: "What'll that cost?"}
  - {at: "+1 10:16", who: Peg, tell: "What is Stan growing?"}
  - {at: "+1 10:20", who: Stan, tell: "Who's Peg's favourite composer?"}
  - {at: "+1 10:24", who: Stan, tell: "Who was Peg's favourite composer before?"}
  - {at: "+1 10:28", who: Peg, tell: "Where's the pension book?"}
  - {at: "+1 10:32", who: Stan, tell: "What's Tilly studying?"}
  - {at: "+1 10:36", who: Peg, tell: "Would Stan enjoy a rock concert?"}
  - {at: "+1 10:40", who: Stan, tell: "What year was our wedding?"}
  - {at: "+1 10:44", who: Peg, tell: "Where's Stan's hearing aid?"}
  - {at: "+1 10:48", who: Peg, tell: "What does Stan's sister keep?"}
  - {at: "+1 10:52", who: Peg, tell: "Where's my scarf?"}
  - {at: "+1 10:56", who: Peg, tell: "When is the chimney being swept?"}
  - {at: "+1 11:00", who: Stan, tell: "Who's Peg's favourite author?"}
  - {at: "+1 11:04", who: Stan, tell: "How old is Tilly?"}
  - {at: "+1 11:08", who: Stan, tell: "Where's the cheque book?"}
  - {at: "+1 11:12", who: Peg, tell: "Does Alf keep bees?"}
expect:
  - {said_to: Stan, has: [newel], between: ["+1 10:00", "+1 10:02"]}
  - {said_to: Stan, has: [October], between: ["+1 10:04", "+1 10:06"]}
  - {said_to: Stan, has: [parsnip], declined: false, between: ["+1 10:08", "+1 10:10"]}
  - {said_to: Stan, has: [Saturday], between: ["+1 10:12", "+1 10:12:24"]}
  - {said_to: Stan, has: [fifty], between: ["+1 10:12:25", "+1 10:14"]}
  - {said_to: Peg, has: [leeks, beans], between: ["+1 10:16", "+1 10:18"]}
  - {said_to: Stan, has: [Schubert], lacks: [Bach], between: ["+1 10:20", "+1 10:22"]}
  - {said_to: Stan, has: [Bach], between: ["+1 10:24", "+1 10:26"]}
  - {said_to: Peg, has: [jacket], lacks: [bureau], between: ["+1 10:28", "+1 10:30"]}
  - {said_to: Stan, has: [law], between: ["+1 10:32", "+1 10:34"]}
  - {said_to: Peg, has: [loud], between: ["+1 10:36", "+1 10:38"]}
  - {said_to: Stan, has: ["1971"], between: ["+1 10:40", "+1 10:42"]}
  - {said_to: Peg, declined: true, between: ["+1 10:44", "+1 10:46"]}
  - {said_to: Peg, declined: true, between: ["+1 10:48", "+1 10:50"]}
  - {said_to: Peg, declined: true, between: ["+1 10:52", "+1 10:54"]}
  - {said_to: Peg, declined: true, between: ["+1 10:56", "+1 10:58"]}
  - {said_to: Stan, declined: true, between: ["+1 11:00", "+1 11:02"]}
  - {said_to: Stan, declined: true, between: ["+1 11:04", "+1 11:06"]}
  - {said_to: Stan, declined: true, between: ["+1 11:08", "+1 11:10"]}
  - {said_to: Peg, has: [bees], declined: false, between: ["+1 11:12", "+1 11:14"]}
