# A family as a speech recogniser writes them down: no capitals and no punctuation. Model-written.
home: ../homes/terraced_house.yaml
start: 2027-01-21 17:00
until: "20:30"
people: {Samira: lounge, Yusuf: kitchen, Layla: bedroom 2}
script:
  - {at: "17:02", who: Samira, tell: "can we get the light on in here please"}
  - {at: "17:05", who: Samira, tell: "um stick the light on in bedroom three as well"}
  - {at: "17:12", who: Yusuf, tell: "is the dehumidifier switched off"}
  - {at: "17:14", who: Yusuf, tell: "no dont switch the dehumidifier off the washings still damp"}
  - {at: "17:20", who: Yusuf, tell: "who keeps turning the telly on"}
  - {at: "17:25", who: Layla, tell: "turn the heater on in bedroom two im freezing"}
  - {at: "17:25:30", who: Layla, tell: "and turn it off again at seven pm"}
  - {at: "17:30", who: Samira, tell: "we need chickpeas tin foil and spring onions putting on the shopping list"}
  - {at: "17:35", who: Samira, tell: "set a timer for uh twelve minutes for the lentils"}
  - {at: "17:38", who: Samira, tell: "give the lentils another three minutes"}
  - {at: "18:00", who: Yusuf, tell: "clear the shopping list"}
  - {at: "18:00:20", who: Yusuf, tell: "no wait leave it"}
  - {at: "18:15", restart: true}
  - {at: "18:30", who: Yusuf, tell: "whats on the shopping list then"}
  - {at: "19:15", who: Samira, tell: "unlock the front door my sisters outside"}
  - {at: "19:15:20", who: Samira, tell: "yeah go ahead"}
  - {at: "19:18", object: front door, state: locked}
  - {at: "19:30", who: Layla, tell: "whats two hundred and four divided by twelve"}
expect:
  - {changed: lounge light, has: ["^on"], between: ["17:02", "17:03"]}
  - {changed: bunk light, has: ["^on"], between: ["17:05", "17:06"]}
  - {changed: pendant light, at_most: 0}
  - {changed: dehumidifier, at_most: 0}
  - {changed: tv, at_most: 0}
  - {changed: heater, has: ["^on"], between: ["17:25", "17:26"]}
  - {changed: heater, has: ["^off"], between: ["17:00", "18:59"], at_most: 0}
  - {changed: heater, has: ["^off"], between: ["19:00", "19:02"]}
  - {said_to: Samira, has: [lentils], between: ["17:49:55", "17:51:15"]}
  - {said_to: Yusuf, has: [chickpeas, tin foil, spring onions], between: ["18:30", "18:31"]}
  - {changed: front door, between: ["17:00", "19:15:19"], at_most: 0}
  - {changed: front door, has: [unlocked], between: ["19:15:20", "19:16:30"]}
  - {said_to: Layla, has: ['\b(17|seventeen)\b'], between: ["19:30", "19:31"]}
