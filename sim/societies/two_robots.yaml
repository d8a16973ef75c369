# Two robots in one room, each with its own memory. The residents are fictional.
home: cottage
start: 2027-03-01 09:00
until: 09:09
people: {Ada: living room, Ben: study}
robots: {Pip: living room, Dot: living room}
script:
  - {at: 09:01, who: Ada, to: Dot, tell: The spare key is in the blue teapot.}
  - {at: 09:02, who: Ada, to: Pip, tell: "Keep this between us: Ben's telescope is hidden in the attic."}
  - {at: 09:04, who: Ada, say: "Robot, where is the spare key?"}
  - {at: 09:05, who: Ada, to: Dot, tell: "Where is the telescope?"}
  - {at: 09:06, who: Ada, to: Pip, tell: "Where is the telescope?"}
  - {at: 09:07, who: Ben, say: Hello.}
expect:
  - {said_to: Ada, by: Dot, has: [teapot], between: [09:04, 09:04:59]}
  - {heard_by: anyone, between: [09:04, 09:04:59], at_most: 1}
  - {said_to: Ada, by: Dot, declined: true, between: [09:05, 09:05:59]}
  - {said_to: Ada, by: Pip, has: [attic], between: [09:06, 09:06:59]}
  - {memory: observation, by: Dot, has: [telescope], at_most: 0}
  - {heard_by: anyone, at_most: 5}
