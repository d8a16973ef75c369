# Round-robin, with a storyteller between the turns. The players are fictional.
home: cottage
start: 2027-03-01 19:00
until: 19:15
people: {Ada: study, Ben: study, Cy: study}
personas:
  Ada:
    about: a bold adventurer
    memories: [I carry a lantern and a rope into the cave., I'm not afraid of any dragon.]
  Ben:
    about: a cautious wizard
    memories: [I know a spell that puts a dragon to sleep., I have a map of the cave.]
  Cy:
    about: a teller of tall tales
    memories: [The cave is dark and smells of smoke., A dragon lies on the treasure., A rope bridge spans the cave.]
talks:
  - at: 19:00
    room: study
    topic: Two friends enter a cave to find a dragon's treasure.
    policy: round_robin
    chair: Cy
    turns: 9
    seats: {Ada: Act boldly., Ben: Act with care.}
expect:
  - {heard_by: Ada, by: Cy, has: [cave]}
  - {heard_by: Cy, by: Ada}
  - {heard_by: Cy, by: Ben}
