# A hosted roundtable with one microphone, which passes to whoever was asked. The robot has a seat. All are fictional.
home: cottage
start: 2027-03-01 18:59
until: 19:15
people: {Ada: living room, Ben: study, Cy: kitchen, Dev: living room}
robots: {Pip: living room}
personas:
  Ada:
    about: a curious podcast host
  Ben:
    about: a home cook
    memories: [I freeze my leftover food on the day that I cook it., I make soup from limp vegetables.]
  Cy:
    about: a grocer
    memories: [My shop sells bruised fruit at half price so that no food is wasted.]
script:
  - {at: 18:59, who: Dev, tell: We threw away two loaves of bread and a bag of salad last week.}
  - {at: 18:59:10, who: Dev, go: away}
talks:
  - at: 18:59:15
    room: living room
    topic: How can a household waste less food?
    policy: microphone
    chair: Ada
    turns: 7
    seats: [Ben, Cy, Pip]
expect:
  - {said_to: Ben, by: Ada, has: [What do you think]}
  - {said_to: Cy, by: Ben, has: [What do you think]}
  - {heard_by: Ada, by: Pip, has: [Dev, two loaves]}
