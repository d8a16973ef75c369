# The robot hosts a meeting of two scripted people and a generative one. All are fictional.
home: cottage
start: 2027-03-01 18:00
until: 18:15
people: {Ada: living room, Ben: living room, Cy: living room}
personas:
  Cy:
    about: a teenager who loves the sea
    memories: [I'd like a summer holiday where I can learn to surf.]
    duties: [{doing: doing homework, room: living room, start: 17:00, end: 19:00}]
script:
  - {at: 18:00:05, who: Ada, tell: Please host a family meeting about the summer holiday.}
  - {at: 18:00:30, who: Ada, say: I'd like to go walking in Wales.}
  - {at: 18:01, who: Ben, say: We can't spend more than nine hundred pounds.}
expect:
  - {said_to: Ada, has: [turn]}
  - {said_to: Ben}
  - {said_to: Cy}
  - {heard_by: Ada, has: [sum up, Ada said.*Wales, Ben said.*nine hundred, Cy said.*surf]}
