# A family bungalow, 20 m by 9.6 m, with eight rooms off a long hallway.
rooms:
  dining room: {area: [0, 0, 4, 4], place: [2, 2], names: {de: das Esszimmer}}
  kitchen: {area: [4, 0, 8, 4], place: [6, 2], presence_sensor: true, names: {de: die Küche}}
  living room: {area: [8, 0, 15, 4], place: [11.5, 2], aliases: [lounge, sitting room], names: {de: [das Wohnzimmer, die Stube]}}
  workshop: {area: [15, 0, 20, 4], place: [17.5, 2], names: {de: die Werkstatt}}
  hallway: {area: [0, 4, 20, 5.6], place: [9.5, 4.8], aliases: [hall, corridor], names: {de: [der Flur, die Diele, der Gang]}}
  study: {area: [0, 5.6, 5, 9.6], place: [2.5, 7.6], aliases: [office], names: {de: [das Arbeitszimmer, das Büro]}}
  playroom: {area: [5, 5.6, 10, 9.6], place: [7.5, 7.6], names: {de: [das Spielzimmer, das Kinderzimmer]}}
  bathroom: {area: [10, 5.6, 14, 9.6], place: [12, 7.6], aliases: [toilet, restroom], private: true, names: {de: [das Bad, das Badezimmer, die Toilette, das Klo]}}
  bedroom: {area: [14, 5.6, 20, 9.6], place: [17, 7.6], sleeping: true, names: {de: das Schlafzimmer}}
doors:
  - {between: [dining room, hallway], at: [2, 4]}
  - {between: [kitchen, hallway], at: [6, 4]}
  - {between: [living room, hallway], at: [11, 4]}
  - {between: [workshop, hallway], at: [17, 4]}
  - {between: [study, hallway], at: [3.5, 5.6]}
  - {between: [playroom, hallway], at: [7.5, 5.6]}
  - {between: [bathroom, hallway], at: [12.8, 5.6]}
  - {between: [bedroom, hallway], at: [15.5, 5.6]}
dock: {at: [9, 1], yaw_rad: 0}
objects:
  stove:
    room: kitchen
    aliases: [cooker, hob, oven]
    names: {de: [der Herd, das Kochfeld, der Ofen]}
    states: [off, on]
    sensor: true
    hazard: {state: on, after_minutes: 10, unattended: true}
residents: {Ada: resident, Ben: resident}
quiet_hours: {start: 22:00, end: 07:00}
