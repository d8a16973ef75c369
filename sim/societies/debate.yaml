# Bidding: whoever has most to say to the last line speaks next. The speakers are fictional.
home: cottage
start: 2027-03-01 19:00
until: 19:15
people: {Ada: kitchen, Ben: kitchen, Cy: kitchen}
personas:
  Ada:
    about: a keen cyclist
    memories: [I think that cars should be kept out of the high street., A car knocked me off my bicycle last year.]
  Ben:
    about: a shopkeeper on the high street
    memories: [Half of my customers come to the high street by car., The shops need somewhere for vans to unload.]
  Cy:
    about: a bus driver
    memories: [My bus sits in the high street traffic for ten minutes on every trip.]
talks:
  - at: 19:00
    room: kitchen
    topic: Should the high street be closed to cars?
    policy: bidding
    turns: 7
    seats: {Ada: Argue for closing it., Ben: Argue against closing it., Cy: Look for a compromise.}
expect:
  - {heard_by: Ben, by: Ada}
  - {heard_by: Ada, by: Ben}
  - {heard_by: Ada, by: Cy}
