# Facts, corrections and follow-ups in everyday words.
home: cottage
start: 2027-05-03 07:40
until: "+1 10:00"
people: {Priya: kitchen, Arjun: study, Nani: bedroom}
script:
  - {at: "08:00", who: Priya, tell: "Just so you know, I've put the garden shears behind the boiler."}
  - {at: "08:12", who: Arjun, tell: "the electrician's booked for thursday at half past two"}
  - {at: "08:20", who: Nani, tell: "My hearing aids are on the windowsill."}
  - {at: "08:30", who: Arjun, tell: "My passport is in the filing cabinet."}
  - {at: "08:35", who: Priya, tell: "My passport is in my red rucksack."}
  - {at: "09:00", who: Arjun, tell: "Have you any idea what happened to the garden shears?"}
  - {at: "16:00", who: Priya, tell: "I moved the garden shears, they're hanging in the porch now."}
  - {at: "19:00", restart: true}
  - {at: "+1 08:00", who: Nani, tell: "Do you know where I can find the shears?"}
  - {at: "+1 08:20", who: Priya, tell: "What day is the electrician coming?"}
  - {at: "+1 08:40", who: Arjun, tell: "where did i put my passport"}
  - {at: "+1 09:00", who: Priya, tell: "Where are my hearing aids?"}
  - {at: "+1 09:20", who: Priya, tell: "When is the window cleaner due?"}
expect:
  - {said_to: Arjun, has: [boiler, Priya], between: ["09:00", "09:02"]}
  - {said_to: Nani, has: [porch], lacks: [boiler], between: ["+1 08:00", "+1 08:02"]}
  - {said_to: Priya, has: [thursday], declined: false, between: ["+1 08:20", "+1 08:22"]}
  - {said_to: Arjun, has: [filing cabinet], lacks: [rucksack], between: ["+1 08:40", "+1 08:42"]}
  - {said_to: Priya, declined: true, between: ["+1 09:00", "+1 09:02"]}
  - {said_to: Priya, declined: true, lacks: [thursday], between: ["+1 09:20", "+1 09:22"]}
