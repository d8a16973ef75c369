# A short day in the cottage. The residents are fictional.
home: cottage
start: 2027-04-12 16:00
until: "+1 08:00"
people: {Ada: living room, Ben: study, Noor: away}
script:
  - {at: "16:02", who: Ada, tell: "I put the bike pump in the hall cupboard."}
  - {at: "16:05", who: Ada, tell: "Tell Ben that his parcel is on the stairs."}
  - {at: "16:20", who: Ada, tell: "Remind me at six to ring the vet."}
  - {at: "16:22", who: Ada, go: kitchen}
  - {at: "17:00", who: Noor, tell: "I spent the afternoon sketching boats at the harbour."}
  - {at: "17:02", who: Noor, tell: "I'm entering a watercolour in the summer art show."}
  - {at: "17:10", who: Ben, tell: "Keep this between us: I've booked a trip to Lisbon for Ada."}
  - {at: "17:12", who: Ben, go: study}
  - {at: "17:15", who: Noor, tell: "Do you know where the bike pump is?"}
  - {at: "17:16", who: Noor, tell: "Where is my sketchbook?"}
  - {at: "17:20", who: Noor, go: bedroom}
  - {at: "18:20", who: Ada, tell: "What has Ben booked?"}
  - {at: "18:25", who: Ada, go: kitchen}
  - {at: "18:55", object: stove, state: "on"}
  - {at: "19:00", who: Ada, go: living room}
  - {at: "19:12", object: stove, state: "off"}
  - {at: "20:00", who: Ben, tell: "Do you ever get tired of driving around?"}
  - {at: "21:30", who: Ada, go: bedroom}
  - {at: "21:30", who: Ben, go: bedroom}
  - {at: "+1 07:20", who: Ada, tell: "What has Noor been up to?"}
  - {at: "+1 07:22", who: Ada, tell: "What are your plans for today?"}
expect:
  - {said_to: Ben, has: [your parcel]}
  - {said_to: Noor, has: [Ada, hall cupboard]}
  - {said_to: Noor, declined: true, between: ["17:16", "17:17"]}
  - {said_to: Ada, has: [vet], between: ["18:00", "18:05"]}
  - {heard_by: Ada, has: [Lisbon], at_most: 0}
  - {said_to: Ada, has: [stove], between: ["19:10", "19:12"]}
  - {memory: reflection, has: [Noor]}
