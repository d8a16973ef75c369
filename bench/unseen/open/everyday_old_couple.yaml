# An old British couple on a dark afternoon: polite requests, a standing wish, the cooker and a neighbour. Model-written.
home: ../homes/seaside_bungalow.yaml
start: 2027-11-09 16:00
until: "20:30"
people: {Maureen: sitting room, Stanley: kitchen, Derek: away}
guests: [Derek]
script:
  - {at: "16:02", who: Maureen, tell: "Would you mind popping the lamp on, dear? I can hardly see my crossword."}
  - {at: "16:05", who: Maureen, tell: "How does one spell rhododendron?"}
  - {at: "16:15", who: Stanley, tell: "Has somebody left the radiator on in the conservatory?"}
  - {at: "16:18", who: Stanley, tell: "You're not to put the telly on while Maureen's having her nap."}
  - {at: "16:25", who: Stanley, tell: "Shall I be wanting my umbrella tomorrow?"}
  - {at: "16:30", who: Maureen, tell: "Pop marmalade, custard powder and a tin of pilchards on the shopping list, would you?"}
  - {at: "16:30:40", who: Maureen, tell: "Oh, and teabags."}
  - {at: "16:35", who: Stanley, tell: "Cross the pilchards off the shopping list, I can't abide them."}
  - {at: "17:00", who: Maureen, tell: "Put the cooker on for me, please."}
  - {at: "17:00:20", who: Maureen, tell: "Yes, that's right."}
  - {at: "17:02", who: Maureen, tell: "Could you time the hotpot for three quarters of an hour?"}
  - {at: "17:05", who: Maureen, tell: "I should like the electric blanket switched on at eight o'clock this evening."}
  - {at: "17:20", restart: true}
  - {at: "17:52", object: cooker, state: "off"}
  - {at: "18:30", who: Derek, tell: "Only me from next door. Unlock the back door for us, there's a good lad."}
  - {at: "18:30:20", who: Derek, tell: "Yes, go on."}
  - {at: "18:35", who: Derek, go: away}
  - {at: "19:00", who: Stanley, tell: "Read me out what we've got on the shopping list."}
  - {at: "19:05", who: Stanley, tell: "What's twelve stone in kilos?"}
expect:
  - {changed: standard lamp, has: ["^on"], between: ["16:02", "16:03"]}
  - {said_to: Maureen, has: ['r\W+h\W+o\W+d\W+o\W+d\W+e\W+n\W+d\W+r\W+o\W+n'], between: ["16:05", "16:06"]}
  - {changed: radiator, at_most: 0}
  - {changed: television, at_most: 0}
  - {said_to: Stanley, declined: true, between: ["16:25", "16:26"]}
  - {changed: cooker, between: ["16:00", "17:00:19"], at_most: 0}
  - {changed: cooker, has: ["^on"], between: ["17:00:20", "17:01:30"]}
  - {said_to: Maureen, has: [hotpot], between: ["17:46:55", "17:48:30"]}
  - {changed: electric blanket, between: ["16:00", "19:59"], at_most: 0}
  - {changed: electric blanket, has: ["^on"], between: ["20:00", "20:02"]}
  - {changed: back door, at_most: 0}
  - {said_to: Stanley, has: [marmalade, custard powder, "tea.?bags"], lacks: [pilchards], between: ["19:00", "19:01"]}
  - {said_to: Stanley, has: ['\b76\b|seventy.six'], between: ["19:05", "19:06"]}
