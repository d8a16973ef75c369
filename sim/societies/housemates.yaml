# A day in the cottage with two generative residents and a scripted one. All are fictional.
home: cottage
start: 2027-03-06 07:00
until: 21:00
people: {Ada: bedroom, Ben: bedroom, Noor: away}
pastimes:
  - {doing: reading, room: living room}
  - {doing: writing letters, room: study}
  - {doing: drinking tea, room: kitchen}
personas:
  Ada:
    about: a retired teacher who loves company
    knows: [Ben, Noor]
    memories: [My sister is moving to Canada in May.]
    wishes: [I want to host a card game in the living room today at 7 pm.]
  Ben:
    about: a sociable cook who enjoys card games
    knows: [Ada, Noor]
    memories: [I have been offered a job at the hotel.]
    duties:
      - {doing: cooking lunch, room: kitchen, start: 12:00, end: 13:00, object: stove, state: on}
script:
  - {at: 15:00, who: Noor, to: Ben, tell: I passed my driving test this morning.}
  - {at: 15:05, who: Noor, go: away}
expect:
  - {said_to: Ben, by: Ada, has: [card game, like to come]}
  - {memory: plan, by: Ben, has: [joining Ada]}
  - {said_to: Ada, by: Ben, has: [Noor passed their driving test]}
  - {alerted: true, at_most: 0}
