rooms:
  lounge: {area: [0, 0, 5, 4], place: [2.5, 2], aliases: [living room, front room]}
  kitchen: {area: [5, 0, 9, 4], place: [7, 2]}
  utility room: {area: [9, 0, 12, 4], place: [10.5, 2], aliases: [utility]}
  hallway: {area: [0, 4, 12, 5.6], place: [6, 4.8], aliases: [hall]}
  bedroom 1: {area: [0, 5.6, 4, 9], place: [2, 7.3], sleeping: true}
  bedroom 2: {area: [4, 5.6, 8, 9], place: [6, 7.3], sleeping: true}
  bedroom 3: {area: [8, 5.6, 12, 9], place: [10, 7.3], sleeping: true}
doors:
  - {between: [lounge, hallway], at: [3.5, 4]}
  - {between: [kitchen, hallway], at: [7, 4]}
  - {between: [kitchen, utility room], at: [9, 2]}
  - {between: [bedroom 1, hallway], at: [2, 5.6]}
  - {between: [bedroom 2, hallway], at: [6, 5.6]}
  - {between: [bedroom 3, hallway], at: [10, 5.6]}
dock: {at: [1, 1]}
objects:
  lounge light: {room: lounge, aliases: [light, big light], states: ["off", "on"], sensor: true, switchable: true}
  kitchen light: {room: kitchen, aliases: [light], states: ["off", "on"], sensor: true, switchable: true}
  pendant light: {room: bedroom 1, aliases: [light], states: ["off", "on"], sensor: true, switchable: true}
  bunk light: {room: bedroom 3, aliases: [light], states: ["off", "on"], sensor: true, switchable: true}
  tv: {room: lounge, aliases: [telly, television], states: ["off", "on"], sensor: true, switchable: true}
  heater: {room: bedroom 2, states: ["off", "on"], sensor: true, switchable: true}
  dehumidifier: {room: utility room, states: ["on", "off"], sensor: true, switchable: true}
  oven: {room: kitchen, aliases: [cooker, stove], states: ["off", "on"], sensor: true, switchable: true}
  front door: {room: hallway, states: [locked, unlocked], sensor: true, switchable: true}
  boiler: {room: utility room, states: ["on", "off"], sensor: true}
residents: {Samira: resident, Yusuf: resident, Layla: resident}
quiet_hours: {start: "22:30", end: "07:00"}
