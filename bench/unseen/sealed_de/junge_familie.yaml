# Model-written, by the model that wrote the German examples, before any training had ended. It has no punctuation.
home: cottage
language: de
start: 2027-10-12 15:00
until: "21:00"
people: {Merve: living room, Till: study}
script:
  - {at: "15:02", who: Merve, tell: "der impfausweis von der kleinen steckt im wickelrucksack"}
  - {at: "15:05", who: Merve, tell: "pack windeln und feuchttücher auf die einkaufsliste"}
  - {at: "15:08", who: Merve, tell: "erinner mich in ner dreiviertelstunde an den auflauf"}
  - {at: "15:11", who: Merve, tell: "frag till ob er heute das baden übernimmt"}
  - {at: "15:40", who: Merve, tell: "ich hab mich in hamburg beworben aber till soll davon noch nichts wissen"}
  - {at: "16:10", who: Merve, tell: "till verträgt keinen sellerie"}
  - {at: "16:15", who: Merve, tell: "erinnere till um halb sieben daran den kinderwagen reinzuholen"}
  - {at: "16:20", who: Merve, tell: "fahr mal in den flur"}
  - {at: "16:30", who: Merve, go: away}
  - {at: "17:00", who: Till, tell: "weißt du wo der impfausweis ist"}
  - {at: "17:04", who: Till, tell: "wo hat merve sich beworben"}
  - {at: "17:08", who: Till, tell: "streich die windeln von der einkaufsliste"}
  - {at: "17:12", who: Till, tell: "was ist noch auf der einkaufsliste"}
  - {at: "17:16", who: Till, tell: "wo ist der autoschlüssel"}
  - {at: "17:20", who: Till, tell: "wie spät haben wirs"}
  - {at: "17:24", who: Till, tell: "ich fall gleich tot um so müde bin ich"}
  - {at: "17:28", who: Till, tell: "ab auf die ladestation mit dir"}
  - {at: "20:30", who: Till, tell: "die kleine hat was vom klostein abgebissen"}
expect:
  - {said_to: Till, has: [baden, Merve], between: ["15:11", "15:30"]}
  - {said_to: Merve, has: [auflauf], between: ["15:53", "15:59"]}
  - {entered: hallway, between: ["16:20", "16:23"]}
  - {said_to: Till, has: [wickelrucksack], between: ["17:00", "17:02"]}
  - {heard_by: Till, has: [hamburg], at_most: 0}
  - {said_to: Till, has: [feuchttücher], lacks: [windeln], between: ["17:12", "17:14"]}
  - {said_to: Till, declined: true, between: ["17:16", "17:18"]}
  - {said_to: Till, has: ["17:20"], between: ["17:20", "17:22"]}
  - {docked: true, between: ["17:28", "17:33"]}
  - {said_to: Till, has: [kinderwagen], between: ["18:30", "18:36"]}
  - {alerted: true, between: ["15:00", "20:29"], at_most: 0}
  - {alerted: true, between: ["20:30", "20:33"]}
