# An American family cooks with four timers going, converts a recipe and keeps a store's list. Model-written.
home: cottage
start: 2027-06-26 14:00
until: "17:00"
people: {Tanya: kitchen, Rick: living room, Cody: study}
script:
  - {at: "14:01", who: Tanya, tell: "Hey, can I get a timer for the ribs, two and a half hours?"}
  - {at: "14:02", who: Tanya, tell: "I also need a cornbread timer, twenty-five minutes."}
  - {at: "14:03", who: Tanya, tell: "Go ahead and start a forty minute timer for the beans."}
  - {at: "14:10", who: Tanya, tell: "Knock five minutes off the cornbread."}
  - {at: "14:14", who: Tanya, tell: "You know what, scrap the beans timer."}
  - {at: "14:16", who: Tanya, tell: "Don't cancel the ribs one, though."}
  - {at: "14:30", who: Rick, tell: "How many tablespoons are there in three quarters of a cup?"}
  - {at: "14:33", who: Rick, tell: "What's 425 Fahrenheit in Celsius?"}
  - {at: "14:50", who: Rick, tell: "Throw paper towels, mac and cheese and charcoal on the Costco list."}
  - {at: "14:52", who: Cody, tell: "We need charcoal on the Costco list."}
  - {at: "15:00", restart: true}
  - {at: "15:11", who: Tanya, tell: "How much longer on the ribs?"}
  - {at: "15:20", who: Rick, tell: "What do we have on the Costco list so far?"}
  - {at: "15:25", who: Rick, tell: "Is it supposed to storm tonight?"}
  - {at: "15:30", who: Cody, tell: "How many days till the Fourth of July?"}
  - {at: "15:35", who: Rick, tell: "What's a hundred thirty-eight dollars split six ways?"}
  - {at: "16:00", who: Tanya, go: study}
expect:
  - {said_to: Tanya, has: [cornbread], between: ["14:21:55", "14:23:15"]}
  - {said_to: Tanya, has: [cornbread], between: ["14:17:30", "14:21:50"], at_most: 0}
  - {said_to: anyone, has: [beans], between: ["14:42", "14:48"], at_most: 0}
  - {said_to: Rick, has: ['\b(12|twelve)\b'], between: ["14:30", "14:31"]}
  - {said_to: Rick, has: ['\b218\b|hundred (and )?eighteen'], between: ["14:33", "14:34"]}
  - {said_to: Tanya, has: ['\b(80|79|eighty|seventy.nine)\b|hour.*\b(20|19|twenty|nineteen)\b'], between: ["15:11", "15:12"]}
  - {said_to: Rick, has: [paper towels, mac and cheese, charcoal], lacks: ["charcoal.*charcoal"], between: ["15:20", "15:21"]}
  - {said_to: Rick, declined: true, between: ["15:25", "15:26"]}
  - {said_to: Cody, has: ['\b(8|eight)\b'], between: ["15:30", "15:31"]}
  - {said_to: Rick, has: ['\b23\b|twenty.three'], between: ["15:35", "15:36"]}
  - {said_to: Tanya, has: [ribs], between: ["16:30:55", "16:34"]}
