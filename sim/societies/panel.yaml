# A director picks each speaker, and ends the talk. The speakers are fictional.
home: cottage
start: 2027-03-01 19:00
until: 19:15
people: {Ada: study, Ben: study, Cy: study}
personas:
  Ada:
    about: a sleep researcher
    memories: [A short nap after lunch improves the memory., Naps of over half an hour leave people groggy.]
  Ben:
    about: an office manager
    memories: [My office tried a nap room and nobody used it.]
  Cy:
    about: a radio presenter
talks:
  - at: 19:00
    room: study
    topic: Should offices allow naps?
    policy: director
    chair: Cy
    turns: 13
    seats: [Ada, Ben]
expect:
  - {said_to: Ada, by: Cy}
  - {said_to: Ben, by: Cy}
  - {heard_by: Cy, by: Ben}
