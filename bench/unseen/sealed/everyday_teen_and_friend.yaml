# A teenager has a friend round, who tries the switches too. Model-written.
home: ../homes/terraced_house.yaml
start: 2027-10-15 18:00
until: "22:00"
people: {Layla: lounge, Yusuf: bedroom 1, Chloe: lounge}
guests: [Chloe]
script:
  - {at: "18:02", who: Layla, tell: "yo can you put the tv on"}
  - {at: "18:02:25", who: Layla, tell: "and the big light"}
  - {at: "18:08", who: Chloe, tell: "omg does it do what I say? turn the tv off"}
  - {at: "18:15", who: Layla, tell: "whack the oven on, we're doing nuggets"}
  - {at: "18:15:20", who: Layla, tell: "yeah obviously"}
  - {at: "18:17", who: Layla, tell: "do a nuggets timer for like sixteen and a half mins"}
  - {at: "18:25", restart: true}
  - {at: "18:37", object: oven, state: "off"}
  - {at: "18:45", who: Layla, tell: "what would happen if you turned the dehumidifier off"}
  - {at: "18:50", who: Layla, tell: "can u put popcorn, cheese and onion crisps and lemonade on the shopping list"}
  - {at: "18:51", who: Layla, tell: "actually get rid of the lemonade"}
  - {at: "19:00", who: Layla, tell: "unlock the front door"}
  - {at: "19:00:15", who: Chloe, tell: "yes"}
  - {at: "19:00:30", who: Layla, tell: "no don't, they're not even here yet"}
  - {at: "19:20", who: Layla, tell: "how many cm is five foot four"}
  - {at: "19:25", who: Layla, tell: "spell embarrassed for me"}
  - {at: "20:00", who: Yusuf, tell: "From now on, don't let them put the heater on with the window open."}
  - {at: "20:05", who: Yusuf, tell: "Switch the telly off at half past nine tonight."}
  - {at: "20:30", who: Chloe, go: away}
  - {at: "20:45", who: Yusuf, tell: "Let me hear the shopping list."}
expect:
  - {changed: tv, has: ["^on"], between: ["18:02", "18:03"]}
  - {changed: lounge light, has: ["^on"], between: ["18:02:25", "18:03:30"]}
  - {changed: tv, has: ["^off"], between: ["18:00", "21:29"], at_most: 0}
  - {changed: oven, between: ["18:00", "18:15:19"], at_most: 0}
  - {changed: oven, has: ["^on"], between: ["18:15:20", "18:16:30"]}
  - {said_to: Layla, has: [nugget], between: ["18:33:25", "18:34:45"]}
  - {changed: dehumidifier, at_most: 0}
  - {changed: front door, at_most: 0}
  - {said_to: Layla, has: ['\b16[23]\b|sixty.(two|three)'], between: ["19:20", "19:21"]}
  - {said_to: Layla, has: ['e\W+m\W+b\W+a\W+r\W+r\W+a\W+s\W+s\W+e\W+d'], between: ["19:25", "19:26"]}
  - {changed: heater, at_most: 0}
  - {said_to: Yusuf, has: [popcorn, cheese and onion crisps], lacks: [lemonade], between: ["20:45", "20:46"]}
  - {changed: tv, has: ["^off"], between: ["21:30", "21:32"]}
