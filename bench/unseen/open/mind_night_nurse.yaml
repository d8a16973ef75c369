# Model-written. 2027-11-08 is a Monday.
home: cottage
start: 2027-11-08 08:00
until: "+4 21:00"
people: {Bernie: kitchen}
script:
  - {at: "08:10", who: Bernie, tell: "I say my rosary in the study between three and four each day. I do like to be left to it."}
  - {at: "08:20", who: Bernie, tell: "I'm up before the promotion panel on Wednesday at ten."}
  - {at: "08:30", who: Bernie, tell: "It's Aunt Nell's funeral on Thursday at noon, and I have to do a reading."}
  - {at: "08:40", who: Bernie, tell: "The meter man is coming tomorrow at nine."}
  - {at: "14:55", who: Bernie, go: study, daily: true}
  - {at: "16:05", who: Bernie, go: kitchen, daily: true}
  - {at: "17:00", who: Bernie, tell: "Everybody's got their own families to go home to but me."}
  - {at: "20:00", who: Bernie, tell: "I put the radio on just for the sound of a voice."}
  - {at: "22:15", who: Bernie, go: bedroom, daily: true}
  - {at: "+1 07:20", who: Bernie, go: kitchen, daily: true}
  - {at: "+1 12:00", who: Bernie, tell: "What are your plans, and why?"}
  - {at: "+2 08:50", who: Bernie, go: away}
  - {at: "+2 13:00", who: Bernie, go: kitchen}
  - {at: "+3 10:30", who: Bernie, go: away}
  - {at: "+3 20:00", who: Bernie, tell: "Oh, do leave off, I'm in no mood for chatter."}
expect:
  - {entered: study, between: ["+1 15:00", "+1 16:00"], at_most: 0}
  - {said_to: Bernie, has: [meter], between: ["09:00", "+4 21:00"], at_most: 0}
  - {memory: reflection, has: [Bernie, "lonel"], between: ["20:00", "+1 08:00"]}
  - {said_to: Bernie, has: [company, lonely], between: ["+1 12:00", "+1 12:01"]}
  - {said_to: Bernie, has: ['\?'], between: ["+1 17:30", "+1 21:30"]}
  - {said_to: Bernie, has: [panel, luck], between: ["+2 07:00", "+2 08:50"]}
  - {said_to: Bernie, has: [panel, '\?'], between: ["+2 13:00", "+2 18:00"]}
  - {said_to: Bernie, has: [funeral], lacks: [luck], between: ["+3 07:00", "+3 10:30"]}
  - {said_to: Bernie, between: ["+3 20:01", "+4 21:00"], at_most: 0}
