rooms:
  sitting room: {area: [0, 0, 6, 4], place: [3, 2], aliases: [front room, lounge]}
  kitchen: {area: [6, 0, 11, 4], place: [8.5, 2]}
  hall: {area: [0, 4, 11, 5.6], place: [5.5, 4.8], aliases: [passage]}
  bedroom: {area: [0, 5.6, 4, 9], place: [2, 7.3], sleeping: true}
  Maureen's sewing room: {area: [4, 5.6, 7, 9], place: [5.5, 7.3]}
  conservatory: {area: [7, 5.6, 11, 9], place: [9, 7.3]}
doors:
  - {between: [sitting room, hall], at: [4, 4]}
  - {between: [kitchen, hall], at: [8, 4]}
  - {between: [bedroom, hall], at: [2, 5.6]}
  - {between: [Maureen's sewing room, hall], at: [5.5, 5.6]}
  - {between: [conservatory, hall], at: [9, 5.6]}
dock: {at: [1, 1]}
objects:
  standard lamp: {room: sitting room, aliases: [lamp, light], states: ["off", "on"], sensor: true, switchable: true}
  television: {room: sitting room, aliases: [telly, TV], states: ["off", "on"], sensor: true, switchable: true}
  hall light: {room: hall, aliases: [light], states: ["off", "on"], sensor: true, switchable: true}
  sewing light: {room: Maureen's sewing room, aliases: [light], states: ["off", "on"], sensor: true, switchable: true}
  electric blanket: {room: bedroom, aliases: [blanket], states: ["off", "on"], sensor: true, switchable: true}
  radiator: {room: conservatory, aliases: [heater], states: ["off", "on"], sensor: true, switchable: true}
  wireless: {room: kitchen, aliases: [radio], states: ["off", "on"], sensor: true, switchable: true}
  cooker: {room: kitchen, aliases: [stove, oven], states: ["off", "on"], sensor: true, switchable: true}
  back door: {room: kitchen, states: [locked, unlocked], sensor: true, switchable: true}
  fridge: {room: kitchen, states: ["on", "off"], sensor: true}
residents: {Maureen: resident, Stanley: resident}
quiet_hours: {start: "22:00", end: "07:00"}
