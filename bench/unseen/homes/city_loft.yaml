rooms:
  studio: {area: [0, 0, 7, 5], place: [3.5, 2.5], aliases: [main room]}
  kitchen: {area: [7, 0, 10, 5], place: [8.5, 2.5]}
  bedroom: {area: [0, 5, 4, 8], place: [2, 6.5], sleeping: true}
  entrance: {area: [4, 5, 7, 8], place: [5.5, 6.5], aliases: [hall]}
doors:
  - {between: [studio, kitchen], at: [7, 2.5]}
  - {between: [studio, bedroom], at: [2, 5]}
  - {between: [studio, entrance], at: [5.5, 5]}
dock: {at: [1, 1]}
objects:
  studio light: {room: studio, aliases: [light], states: ["off", "on"], sensor: true, switchable: true}
  kitchen light: {room: kitchen, aliases: [light], states: ["off", "on"], sensor: true, switchable: true}
  bedroom light: {room: bedroom, aliases: [light], states: ["off", "on"], sensor: true, switchable: true}
  blinds: {room: studio, aliases: [blind], states: [open, closed], sensor: true, switchable: true}
  fan: {room: bedroom, states: ["off", "on"], sensor: true, switchable: true}
  aquarium pump: {room: studio, aliases: [pump], states: ["on", "off"], sensor: true, switchable: true}
  front door: {room: entrance, aliases: [door], states: [locked, unlocked], sensor: true, switchable: true}
  router: {room: entrance, states: ["on", "off"], sensor: true}
residents: {Ingrid: resident}
quiet_hours: {start: "23:00", end: "07:00"}
