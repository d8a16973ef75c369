# A single-storey cottage, 12 m by 9.6 m, with every room off one hallway.
rooms:
  living room: {area: [0, 0, 7, 4], place: [3.5, 2], aliases: [lounge, sitting room, front room], names: {de: [das Wohnzimmer, die Stube]}}
  kitchen: {area: [7, 0, 12, 4], place: [9.5, 2], presence_sensor: true, names: {de: die Küche}}
  hallway: {area: [0, 4, 12, 5.6], place: [6, 4.8], aliases: [hall, corridor], names: {de: [der Flur, die Diele, der Gang]}}
  study: {area: [0, 5.6, 4, 9.6], place: [2, 7.6], aliases: [office], names: {de: [das Arbeitszimmer, das Büro]}}
  bedroom: {area: [4, 5.6, 9, 9.6], place: [6.5, 7.6], sleeping: true, names: {de: das Schlafzimmer}}
  bathroom: {area: [9, 5.6, 12, 9.6], place: [10.5, 7.6], aliases: [toilet, restroom, washroom, loo], private: true, names: {de: [das Bad, das Badezimmer, die Toilette, das Klo]}}
doors:
  - {between: [living room, hallway], at: [4.5, 4]}
  - {between: [kitchen, hallway], at: [8.5, 4]}
  - {between: [study, hallway], at: [2, 5.6]}
  - {between: [bedroom, hallway], at: [7.2, 5.6]}
  - {between: [bathroom, hallway], at: [10.5, 5.6]}
dock: {at: [1, 1], yaw_rad: 0}
objects:
  stove:
    room: kitchen
    aliases: [cooker, hob, oven]
    names: {de: [der Herd, das Kochfeld, der Ofen]}
    states: [off, on]
    sensor: true
    hazard: {state: on, after_minutes: 10, unattended: true}
  tap:
    room: bathroom
    aliases: [faucet]
    names: {de: der Wasserhahn}
    states: [off, on, leaking]
    sensor: true
    hazard: {state: leaking}
residents: {Ada: resident, Ben: resident}
quiet_hours: {start: 22:00, end: 07:00}
