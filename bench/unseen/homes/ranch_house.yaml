rooms:
  family room: {area: [0, 0, 6, 4], place: [3, 2], aliases: [den]}
  kitchen: {area: [6, 0, 10, 4], place: [8, 2]}
  garage: {area: [10, 0, 15, 4], place: [12.5, 2]}
  hallway: {area: [0, 4, 15, 5.6], place: [7, 4.8], aliases: [entryway]}
  master bedroom: {area: [0, 5.6, 6, 9], place: [3, 7.3], sleeping: true}
  Mason's room: {area: [6, 5.6, 10, 9], place: [8, 7.3], sleeping: true}
  nursery: {area: [10, 5.6, 15, 9], place: [12.5, 7.3], sleeping: true}
doors:
  - {between: [family room, hallway], at: [4, 4]}
  - {between: [kitchen, hallway], at: [8, 4]}
  - {between: [garage, hallway], at: [12, 4]}
  - {between: [master bedroom, hallway], at: [3, 5.6]}
  - {between: [Mason's room, hallway], at: [8, 5.6]}
  - {between: [nursery, hallway], at: [12, 5.6]}
dock: {at: [7, 1]}
objects:
  kitchen lights: {room: kitchen, aliases: [light, lights], states: ["off", "on"], sensor: true, switchable: true}
  floor lamp: {room: family room, aliases: [lamp, light], states: ["off", "on"], sensor: true, switchable: true}
  porch light: {room: hallway, states: ["off", "on"], sensor: true, switchable: true}
  desk lamp: {room: Mason's room, aliases: [lamp, light], states: ["on", "off"], sensor: true, switchable: true}
  ceiling fan: {room: family room, aliases: [fan], states: ["off", low, high], sensor: true, switchable: true}
  humidifier: {room: nursery, states: ["on", "off"], sensor: true, switchable: true}
  coffee maker: {room: kitchen, states: ["off", "on"], sensor: true, switchable: true}
  stove: {room: kitchen, aliases: [range], states: ["off", "on"], sensor: true, switchable: true}
  garage door: {room: garage, states: [closed, open], sensor: true, switchable: true}
  sump pump: {room: garage, states: ["on", "off"], sensor: true}
residents: {Denise: resident, Curtis: resident, Mason: resident}
quiet_hours: {start: "22:00", end: "06:30"}
