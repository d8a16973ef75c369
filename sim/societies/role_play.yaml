# Two agents work on a task, turn and turn about: one instructs, and the other carries out. Both are fictional.
# Take a seat yourself with: robot-agent sim role_play --as Ada
home: cottage
start: 2027-03-01 10:00
until: 10:15
people: {Ada: study, Ben: kitchen}
personas:
  Ada:
    about: a busy teacher who has never gardened
    memories: [My balcony faces south and gets sun all day., I want herbs that I can cook with., I have forty pounds for plants and pots.]
  Ben:
    about: a practical gardener
    memories: [Rosemary and thyme are herbs that love a sunny balcony., Basil plants need watering every day., Clay pots for plants cost five pounds each.]
talks:
  - at: 10:00
    room: study
    topic: Plan a herb garden for Ada's balcony.
    policy: round_robin
    turns: 6
    seats:
      Ada: Ask Ben one question about the task.
      Ben: Give Ada concrete advice.
expect:
  - {heard_by: Ben, by: Ada}
  - {heard_by: Ada, by: Ben}
