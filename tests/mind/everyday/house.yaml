rooms:
  living room: {area: [0, 0, 6, 4], place: [3, 2], aliases: [lounge]}
  kitchen: {area: [6, 0, 10, 4], place: [8, 2]}
  hall: {area: [0, 4, 10, 5.6], place: [5, 4.8]}
  study: {area: [0, 5.6, 3, 9], place: [1.5, 7.3], aliases: [Ben's den]}
  bedroom 1: {area: [3, 5.6, 6, 9], place: [4.5, 7.3]}
  bedroom 3: {area: [6, 5.6, 10, 9], place: [8, 7.3]}
doors:
  - {between: [living room, hall], at: [4, 4]}
  - {between: [kitchen, hall], at: [8, 4]}
  - {between: [study, hall], at: [1.5, 5.6]}
  - {between: [bedroom 1, hall], at: [4.5, 5.6]}
  - {between: [bedroom 3, hall], at: [8, 5.6]}
dock: {at: [1, 1]}
objects:
  ceiling light: {room: living room, states: [off, on], sensor: true, switchable: true, level: {unit: percent}}
  kitchen light: {room: kitchen, states: [off, on], sensor: true, switchable: true}
  desk lamp: {room: study, states: [off, dim, on], sensor: true, switchable: true}
  front fan: {room: bedroom 1, states: [off, low, high], sensor: true, switchable: true}
  back fan: {room: bedroom 3, states: [off, low, high], sensor: true, switchable: true}
  thermostat: {room: hall, states: [on, off], sensor: true, switchable: true, level: {unit: degrees, range: [10, 26]}}
  oven: {room: kitchen, states: [off, on], sensor: true, switchable: true}
  back door: {room: kitchen, states: [locked, unlocked], sensor: true, switchable: true}
  blinds: {room: study, states: [closed, open], sensor: true, switchable: true}
  pond pump: {room: hall, states: [off, on], switchable: true}
  fridge: {room: kitchen, states: [on, off], sensor: true}
residents: {Ada: resident, Ben: resident}
