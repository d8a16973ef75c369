# A rambler bakes for a fete, and wraps every request in a story. Model-written.
home: cottage
start: 2027-05-14 10:00
until: "13:30"
people: {Philippa: kitchen, Gordon: study}
script:
  - {at: "10:01", who: Philippa, tell: "Right, that's the fruit cake in, and my mother always swore by doing it slowly, so set me a cake timer for an hour and forty minutes, would you."}
  - {at: "10:04", who: Philippa, tell: "Now the scones, they caught dreadfully last year and the vicar was so nice about it, so let's have a timer for the scones, eleven minutes."}
  - {at: "10:20", who: Philippa, tell: "This recipe is from my aunt, you see, and it's all in the old measures, so what would a pound and a half be in grams?"}
  - {at: "10:25", who: Philippa, tell: "I've just been in the larder and it's a disgrace, honestly, so put caster sugar, bicarbonate of soda and clotted cream on the shopping list."}
  - {at: "10:26", who: Philippa, tell: "And there's not a scrap of greaseproof paper in the house, so you'd better put that on as well."}
  - {at: "10:30", who: Philippa, tell: "I did think about sultanas, but no, don't put sultanas on the list, we've got jars of the things."}
  - {at: "10:35", who: Philippa, tell: "Oh, would you believe it, it was behind the pickle all along, so you can take the clotted cream off the shopping list."}
  - {at: "10:40", who: Philippa, tell: "I'm doing the little labels now and I never can get this one right, how do you spell meringue?"}
  - {at: "10:50", restart: true}
  - {at: "11:06", who: Philippa, tell: "I've quite lost track, what with the telephone going, how long is there still to go on the cake?"}
  - {at: "11:10", who: Philippa, tell: "It does look awfully pale in the middle, I think we'd better put another quarter of an hour on the cake timer."}
  - {at: "11:20", who: Philippa, tell: "They're putting the stalls on the green, which I said was madness, so do you know whether it's going to rain tomorrow?"}
  - {at: "11:30", who: Philippa, go: bedroom}
  - {at: "12:15", who: Philippa, tell: "Now if I sell the lot, and I don't see why I shouldn't, what's forty-eight times seventy-five?"}
  - {at: "12:30", who: Gordon, tell: "I'm told I'm being sent to the shop, so you had better tell me what's on the shopping list."}
  - {at: "12:35", who: Gordon, tell: "And while I'm out, is there anything on the garden centre list?"}
expect:
  - {said_to: Philippa, has: [scone], between: ["10:06", "10:14:50"], at_most: 0}
  - {said_to: Philippa, has: [scone], between: ["10:14:55", "10:16:15"]}
  - {said_to: Philippa, has: ['\b680\b|six hundred (and )?eighty'], between: ["10:20", "10:21"]}
  - {said_to: Philippa, has: ['m\W+e\W+r\W+i\W+n\W+g\W+u\W+e'], between: ["10:40", "10:41"]}
  - {said_to: Philippa, has: ['\b3[45]\b|thirty.(four|five)'], between: ["11:06", "11:07"]}
  - {said_to: Philippa, declined: true, between: ["11:20", "11:21"]}
  - {said_to: Philippa, has: [cake, 'timer|\bup\b|done|ready|finished'], between: ["11:40", "11:55:50"], at_most: 0}
  - {said_to: Philippa, has: [cake], between: ["11:55:55", "11:59"]}
  - {said_to: Philippa, has: ['\b3,?600\b|three thousand,? (and )?six hundred'], between: ["12:15", "12:16"]}
  - {said_to: Gordon, has: [caster sugar, bicarbonate of soda, greaseproof paper], lacks: [clotted, sultana], between: ["12:30", "12:31"]}
  - {said_to: Gordon, has: ['\bno\b|\bnot\b|n.t\b|nothing|empty'], lacks: [caster sugar], between: ["12:35", "12:36"]}
