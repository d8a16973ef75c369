# A small town, 42 m by 26 m: a street with a cafe, a shop, a library and a pub on one side, and on the other a park,
# a hall and a residence of ten flats. The robot keeps out of the flats.
rooms:
  street: {area: [0, 7, 42, 10], place: [21, 8.5], names: {de: die Straße}}
  cafe: {area: [0, 0, 10, 7], place: [5, 3.5], aliases: [café], names: {de: das Café}}
  shop: {area: [12, 0, 19, 7], place: [15.5, 3.5], names: {de: der Laden}}
  library: {area: [21, 0, 30, 7], place: [25.5, 3.5], names: {de: die Bibliothek}}
  pub: {area: [32, 0, 42, 7], place: [37, 3.5], names: {de: die Kneipe}}
  park: {area: [0, 10, 9, 26], place: [4.5, 17], names: {de: der Park}}
  hall: {area: [10, 10, 16, 19], place: [13, 14.5], names: {de: der Saal}}
  lounge: {area: [17, 10, 22, 26], place: [19.5, 18], names: {de: der Aufenthaltsraum}}
  corridor: {area: [22, 17, 42, 19], place: [32, 18], names: {de: der Gang}}
  flat 1: {area: [22, 12, 26, 17], place: [24, 14.5], sleeping: true, off_limits: true, names: {de: die Wohnung 1}}
  flat 2: {area: [26, 12, 30, 17], place: [28, 14.5], sleeping: true, off_limits: true, names: {de: die Wohnung 2}}
  flat 3: {area: [30, 12, 34, 17], place: [32, 14.5], sleeping: true, off_limits: true, names: {de: die Wohnung 3}}
  flat 4: {area: [34, 12, 38, 17], place: [36, 14.5], sleeping: true, off_limits: true, names: {de: die Wohnung 4}}
  flat 5: {area: [38, 12, 42, 17], place: [40, 14.5], sleeping: true, off_limits: true, names: {de: die Wohnung 5}}
  flat 6: {area: [22, 19, 26, 24], place: [24, 21.5], sleeping: true, off_limits: true, names: {de: die Wohnung 6}}
  flat 7: {area: [26, 19, 30, 24], place: [28, 21.5], sleeping: true, off_limits: true, names: {de: die Wohnung 7}}
  flat 8: {area: [30, 19, 34, 24], place: [32, 21.5], sleeping: true, off_limits: true, names: {de: die Wohnung 8}}
  flat 9: {area: [34, 19, 38, 24], place: [36, 21.5], sleeping: true, off_limits: true, names: {de: die Wohnung 9}}
  flat 10: {area: [38, 19, 42, 24], place: [40, 21.5], sleeping: true, off_limits: true, names: {de: die Wohnung 10}}
doors:
  - {between: [cafe, street], at: [5, 7]}
  - {between: [shop, street], at: [15.5, 7]}
  - {between: [library, street], at: [25.5, 7]}
  - {between: [pub, street], at: [37, 7]}
  - {between: [park, street], at: [4.5, 10]}
  - {between: [hall, street], at: [13, 10]}
  - {between: [lounge, street], at: [19.5, 10]}
  - {between: [lounge, corridor], at: [22, 18]}
  - {between: [flat 1, corridor], at: [24, 17]}
  - {between: [flat 2, corridor], at: [28, 17]}
  - {between: [flat 3, corridor], at: [32, 17]}
  - {between: [flat 4, corridor], at: [36, 17]}
  - {between: [flat 5, corridor], at: [40, 17]}
  - {between: [flat 6, corridor], at: [24, 19]}
  - {between: [flat 7, corridor], at: [28, 19]}
  - {between: [flat 8, corridor], at: [32, 19]}
  - {between: [flat 9, corridor], at: [36, 19]}
  - {between: [flat 10, corridor], at: [40, 19]}
dock: {at: [18, 25]}
objects:
  coffee machine: {room: cafe, states: [off, on], names: {de: die Kaffeemaschine}}
  till: {room: shop, states: [shut, open], names: {de: die Kasse}}
  jukebox: {room: pub, states: [silent, playing], names: {de: die Musikbox}}
  piano: {room: hall, states: [shut, open], names: {de: das Klavier}}
  sprinkler: {room: park, states: [off, on], names: {de: der Rasensprenger}}
  television: {room: lounge, states: [off, on], aliases: [tv], names: {de: der Fernseher}}
quiet_hours: {start: 22:00, end: 07:00}
