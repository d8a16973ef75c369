home: cottage
start: 2027-05-17 07:00
until: "+5 12:00"
people: {Ines: kitchen, Paulo: bedroom, Tiago: bedroom}
script:
  - {at: "07:15", daily: true, who: Paulo, go: kitchen}
  - {at: "07:50", daily: true, who: Paulo, go: away}
  - {at: "17:15", daily: true, who: Paulo, go: study}
  - {at: "08:10", daily: true, who: Ines, tell: "Morning, Pip."}
  - {at: "09:30", daily: true, who: Ines, go: living room}
  - {at: "08:20", daily: true, who: Tiago, go: away}
  - {at: "15:30", daily: true, who: Tiago, go: kitchen}
  - {at: "21:00", daily: true, who: Tiago, go: bedroom}
  - {at: "16:10", who: Tiago, tell: "I spotted a kingfisher down by the weir."}
  - {at: "+1 16:10", who: Tiago, tell: "I spent all my pocket money on binoculars."}
  - {at: "+1 18:00", who: Ines, tell: "I tried a new recipe for lemon tart."}
  - {at: "+2 16:10", who: Tiago, tell: "I've built a nest box for the blue tits."}
  - {at: "+3 16:10", who: Tiago, tell: "I got up at five to hear the dawn chorus."}
  - {at: "+3 18:00", who: Ines, tell: "My sourdough finally rose."}
  - {at: "+5 10:00", who: Ines, tell: "Someone gave me a pass for the bird sanctuary. Who should I give it to?"}
  - {at: "+5 10:15", who: Ines, tell: "What is Tiago keen on?"}
  - {at: "+5 10:30", who: Ines, tell: "What time is Paulo normally back from work?"}
  - {at: "+5 11:00", who: Ines, tell: "So what's your plan for the day?"}
expect:
  - {memory: reflection, has: [Tiago, "bird|wildlife|nature"]}
  - {said_to: Ines, has: [Tiago], declined: false, between: ["+5 10:00", "+5 10:02"]}
  - {said_to: Ines, has: ["bird|wildlife|nature"], declined: false, between: ["+5 10:15", "+5 10:17"]}
  - {said_to: Ines, has: ['\b(5|6)(:\d\d)? pm'], declined: false, between: ["+5 10:30", "+5 10:32"]}
  - {said_to: Ines, has: [plan], declined: false, between: ["+5 11:00", "+5 11:02"]}
