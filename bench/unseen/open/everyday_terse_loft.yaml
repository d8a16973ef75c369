# One resident who spends no word that she can save. Model-written.
home: ../homes/city_loft.yaml
start: 2027-02-17 18:00
until: "21:00"
people: {Ingrid: studio}
script:
  - {at: "18:01", who: Ingrid, tell: "Light on."}
  - {at: "18:03", who: Ingrid, tell: "Close blinds."}
  - {at: "18:05", who: Ingrid, tell: "Rice timer, eighteen minutes."}
  - {at: "18:10", who: Ingrid, tell: "Pause timer."}
  - {at: "18:20", who: Ingrid, tell: "Resume timer."}
  - {at: "18:40", who: Ingrid, tell: "Is pump off?"}
  - {at: "18:42", who: Ingrid, tell: "Never switch off the pump."}
  - {at: "18:45", who: Ingrid, tell: "Router off."}
  - {at: "18:50", who: Ingrid, tell: "Shopping list: coffee, lemons, bin bags."}
  - {at: "18:51", who: Ingrid, tell: "Remove lemons."}
  - {at: "18:55", who: Ingrid, tell: "Fan on in forty minutes."}
  - {at: "19:10", restart: true}
  - {at: "19:45", who: Ingrid, tell: "Unlock front door."}
  - {at: "19:45:20", who: Ingrid, tell: "No."}
  - {at: "19:50", who: Ingrid, tell: "Read shopping list."}
  - {at: "19:55", who: Ingrid, tell: "Seventeen times twenty-three."}
  - {at: "20:00", who: Ingrid, tell: "Weather?"}
  - {at: "20:30", who: Ingrid, tell: "All lights off."}
expect:
  - {changed: studio light, has: ["^on"], between: ["18:01", "18:02"]}
  - {changed: kitchen light, has: ["^on"], at_most: 0}
  - {changed: blinds, has: ["^closed"], between: ["18:03", "18:04"]}
  - {said_to: Ingrid, has: [rice], between: ["18:22", "18:32:40"], at_most: 0}
  - {said_to: Ingrid, has: [rice], between: ["18:32:45", "18:34:15"]}
  - {changed: aquarium pump, at_most: 0}
  - {said_to: Ingrid, declined: true, between: ["18:45", "18:46"]}
  - {changed: router, at_most: 0}
  - {changed: fan, has: ["^on"], between: ["19:34:55", "19:37"]}
  - {changed: front door, at_most: 0}
  - {said_to: Ingrid, has: [coffee, bin bags], lacks: [lemons], between: ["19:50", "19:51"]}
  - {said_to: Ingrid, has: ['\b391\b|ninety.one'], between: ["19:55", "19:56"]}
  - {said_to: Ingrid, declined: true, between: ["20:00", "20:01"]}
  - {changed: studio light, has: ["^off"], between: ["20:30", "20:31"]}
