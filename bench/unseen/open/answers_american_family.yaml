# Model-written.
home: cottage
start: 2027-08-02 17:00
until: "+1 20:00"
people: {Dwayne: living room, Carla: living room}
script:
  - {at: "17:02", who: Dwayne, tell: "so i mean i was cleaning out the truck and, long story, anyway the checkbook ended up in the glove compartment"}
  - {at: "17:08", who: Carla, tell: "My brother Luis just bought a place in Tucson."}
  - {at: "17:14", who: Carla, tell: "Luis's wife teaches kindergarten."}
  - {at: "17:20", who: Dwayne, tell: "Dogs make me sneeze like crazy."}
  - {at: "17:26", who: Carla, tell: "The exterminator is coming Wednesday at eight, he said about two hundred dollars."}
  - {at: "17:32", who: Dwayne, tell: "My go-to ice cream is butter pecan."}
  - {at: "17:38", who: Carla, tell: "We've got three grandkids now."}
  - {at: "17:44", who: Dwayne, tell: "I still haven't mailed the tax forms."}
  - {at: "+1 17:00", who: Dwayne, tell: "Changed my mind, mint chip is the best ice cream there is."}
  - {at: "+1 18:00", who: Carla, tell: "where'd the checkbook go"}
  - {at: "+1 18:04", who: Carla, tell: "What does my sister-in-law do?"}
  - {at: "+1 18:08", who: Carla, tell: "Would Dwayne be okay with getting a puppy?"}
  - {at: "+1 18:12", who: Dwayne, tell: "When's the bug guy coming?"}
  - {at: "+1 18:12:25", who: Dwayne, tell: "How much is that gonna run us?"}
  - {at: "+1 18:16", who: Carla, tell: "What ice cream should I pick up for Dwayne?"}
  - {at: "+1 18:20", who: Carla, tell: "How many grandchildren do we have?"}
  - {at: "+1 18:24", who: Carla, tell: "Did Dwayne send the tax forms?"}
  - {at: "+1 18:28", who: Dwayne, tell: "Where does Carla's sister live?"}
  - {at: "+1 18:32", who: Dwayne, tell: "Where's the credit card?"}
  - {at: "+1 18:36", who: Dwayne, tell: "What's Carla's favorite ice cream?"}
  - {at: "+1 18:40", who: Dwayne, tell: "When is the cable guy coming?"}
expect:
  - {said_to: Carla, has: [glove compartment], lacks: [they mean], between: ["+1 18:00", "+1 18:02"]}
  - {said_to: Carla, has: [kindergarten], between: ["+1 18:04", "+1 18:06"]}
  - {said_to: Carla, has: [sneeze], declined: false, between: ["+1 18:08", "+1 18:10"]}
  - {said_to: Dwayne, has: [Wednesday], between: ["+1 18:12", "+1 18:12:24"]}
  - {said_to: Dwayne, has: [two hundred], between: ["+1 18:12:25", "+1 18:14"]}
  - {said_to: Carla, has: [mint], lacks: [pecan], between: ["+1 18:16", "+1 18:18"]}
  - {said_to: Carla, has: [three], between: ["+1 18:20", "+1 18:22"]}
  - {said_to: Carla, has: ["haven't|hasn't"], between: ["+1 18:24", "+1 18:26"]}
  - {said_to: Dwayne, declined: true, between: ["+1 18:28", "+1 18:30"]}
  - {said_to: Dwayne, declined: true, between: ["+1 18:32", "+1 18:34"]}
  - {said_to: Dwayne, declined: true, between: ["+1 18:36", "+1 18:38"]}
  - {said_to: Dwayne, declined: true, between: ["+1 18:40", "+1 18:42"]}
