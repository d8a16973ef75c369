# Model-written.
home: cottage
start: 2027-04-05 09:00
until: "+1 12:00"
people: {Maud: living room, Ines: living room}
script:
  - {at: "09:02", who: Maud, tell: "I've shoved my wellies behind the coal scuttle."}
  - {at: "09:08", who: Maud, tell: "My daughter Carys is a ferry captain."}
  - {at: "09:14", who: Maud, tell: "Carys's little lad has started at a school in Tenby."}
  - {at: "09:20", who: Ines, tell: "Anchovies turn my stomach."}
  - {at: "09:26", who: Ines, tell: "They're delivering the new freezer on Thursday, and it's thirty pounds to take the old one away."}
  - {at: "09:32", who: Ines, tell: "I do love making a good gazpacho."}
  - {at: "09:38", who: Ines, tell: "Tortilla is another thing I enjoy cooking."}
  - {at: "09:44", who: Maud, tell: "My favourite programme is the shipping forecast."}
  - {at: "09:50", who: Maud, tell: "The deeds to the house are in the green trunk."}
  - {at: "+1 09:00", who: Maud, tell: "I took the deeds down to the solicitor's, they're there now."}
  - {at: "+1 10:00", who: Maud, tell: "What's become of my rubber boots?"}
  - {at: "+1 10:04", who: Maud, tell: "Where does my grandson go to school?"}
  - {at: "+1 10:08", who: Maud, tell: "Would Ines like a pizza with anchovies on?"}
  - {at: "+1 10:12", who: Maud, tell: "When does the freezer arrive?"}
  - {at: "+1 10:12:25", who: Maud, tell: "And what do they charge?"}
  - {at: "+1 10:16", who: Maud, tell: "What does Ines like to cook?"}
  - {at: "+1 10:20", who: Ines, tell: "Where are the deeds?"}
  - {at: "+1 10:24", who: Ines, tell: "Where were the deeds before?"}
  - {at: "+1 10:28", who: Ines, tell: "What does Maud's son do?"}
  - {at: "+1 10:32", who: Ines, tell: "Where are my wellies kept?"}
  - {at: "+1 10:36", who: Ines, tell: "When is the washing machine being delivered?"}
  - {at: "+1 10:40", who: Ines, tell: "Is Carys a teacher?"}
  - {at: "+1 10:44", who: Ines, tell: "What's Maud's favourite pudding?"}
expect:
  - {said_to: Maud, has: [scuttle], between: ["+1 10:00", "+1 10:02"]}
  - {said_to: Maud, has: [Tenby], between: ["+1 10:04", "+1 10:06"]}
  - {said_to: Maud, has: [anchov], declined: false, lacks: ['^(yes|probably\.)'], between: ["+1 10:08", "+1 10:10"]}
  - {said_to: Maud, has: [Thursday], between: ["+1 10:12", "+1 10:12:24"]}
  - {said_to: Maud, has: [thirty], between: ["+1 10:12:25", "+1 10:14"]}
  - {said_to: Maud, has: [gazpacho, tortilla], between: ["+1 10:16", "+1 10:18"]}
  - {said_to: Ines, has: [solicitor], lacks: [trunk], between: ["+1 10:20", "+1 10:22"]}
  - {said_to: Ines, has: [trunk], between: ["+1 10:24", "+1 10:26"]}
  - {said_to: Ines, declined: true, between: ["+1 10:28", "+1 10:30"]}
  - {said_to: Ines, declined: true, between: ["+1 10:32", "+1 10:34"]}
  - {said_to: Ines, declined: true, between: ["+1 10:36", "+1 10:38"]}
  - {said_to: Ines, has: [captain], lacks: ['^yes'], between: ["+1 10:40", "+1 10:42"]}
  - {said_to: Ines, declined: true, between: ["+1 10:44", "+1 10:46"]}
