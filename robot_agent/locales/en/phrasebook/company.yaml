# With no language model, small talk gets one of each pair of lists, by the kind of remark.
glad: [That's good to hear., How lovely., What good news., That's cheered me up., I'm pleased for you., That sounds like a good thing., "Well, that's worth a smile.", Wonderful.]
glad_more: ["What was the best part?", "How will you celebrate?", "Who else have you told?", "Tell me more?", "How did it come about?", "Were you expecting it?", "How does it feel?"]
sad: [I'm sorry to hear that., That sounds hard., "Oh, that's a shame.", That can't be easy., I'm sorry. That's no fun at all., That's a lot to put up with., "Oh dear, I am sorry.", I wish it were otherwise.]
sad_more: ["Do you want to talk about it?", "How are you bearing up?", "Would it help to tell me more?", "What might make today a little better?", "Is there anyone you'd like to talk to?", "How long has it been on your mind?", "What happened?"]
worried: [That's a natural thing to worry about., I can see why it's on your mind., That sounds like a weight., It's no wonder you're uneasy., Waiting is often the worst part., It shows that it matters to you.]
worried_more: ["What worries you most?", "Would it help to talk it through?", "What would make you feel readier?", "Is there anything that usually calms you?", "Who could be with you?"]
lonely: [That sounds lonely. I'm glad you told me., Quiet days can be long ones., I'm sorry. Everyone needs some company., That's hard. I'm here and I like our talks., It's a heavy thing to have nobody about., I'm sorry it feels that way.]
lonely_more: ["Is there someone you'd like to ring?", "Who do you miss most?", "Shall we talk for a while?", "Who would you like to hear from?", "What used to fill your days?"]
liking: [That's good to know about you., I like knowing that., I'll bear that in mind., You know your own mind., That tells me something about you., "Noted, with interest.", I'm learning your tastes.]
liking_more: ["Has it always been so?", "What is it about it?", "How did that start?", "Does anyone else in the family feel the same?", "When did you first find that out?", "Why is that, do you think?"]
past: [I like hearing about those days., What a thing to remember., Thank you for telling me that., That's a memory worth keeping., Things were different then., I can almost picture it.]
past_more: ["What else do you remember?", "Who was with you then?", "What was it like?", "Do you think of it often?", "What happened after that?", "Were you happy then?", "How old were you?"]
plain: [I see., Is that so., Interesting., "Ah, right.", Thank you for telling me., I didn't know that., I'm with you., Fair enough., That's something to think about.]
plain_more: ["What do you make of it?", "Tell me more?", "How do you feel about that?", "And what then?", "What else is on your mind?", "How has the rest of your day been?", "Is that usual for you?", "What made you think of it?"]
question: [I'm only a robot so I can't say from experience., That's beyond what a robot gets to try., I've never had the chance to find out., I'm better at asking than answering that., You have me there., My life is mostly this house so I'm no judge.]
question_more: ["What about you?", "What would you say?", "How would you answer that?", "What's your own view?", "Why do you ask?"]

opener:
  - "{{ person }}, I thought I'd keep you company. How has your day been?"
  - "{{ person }}, would you like some company? What has been on your mind today?"
  - "{{ person }}, I've come for a chat, if you'd like one. What was the best bit of today?"
  - "{{ person }}, may I join you for a while? What have you been doing with yourself?"
  - "{{ person }}, here I am, if you fancy a talk. Is there anything you're looking forward to?"
  - "{{ person }}, I have time for a chat or a word game. Which would you like?"
  - "{{ person }}, I thought you might like some company. Who have you been thinking of lately?"
  - "{{ person }}, shall we sit together a while? How are you in yourself?"
brushed_off: [All right. I'll leave you in peace., Of course. I'll keep quiet., Understood. Call me if you want me.]
seclusion: >-
  Understood. I'll {% if rule.room %}keep out of the {{ rule.room }}{% else %}not disturb {{ rule.person | you(listener) }}{% endif %}
  {%- if rule.start != rule.end %} {{ "from " ~ rule.start | clock ~ " " if rule.start.hour or rule.start.minute }}until {{ rule.end | clock }}{% endif %}
  {%- if rule.last_day %} {{ rule.last_day | day(today) }}{% elif rule.weekdays == (0, 1, 2, 3, 4) %} on weekdays
  {%- elif rule.weekdays %} on {{ rule.weekdays | map("weekdays") | listed }}{% endif %}, unless I'm needed.

about_the_past:
  - Where did you grow up?
  - What was your first job?
  - What games did you play as a child?
  - Who was your best friend at school?
  - What is the first home that you remember?
  - What did your family eat on special days?
  - Which holiday do you remember best?
  - What music did you dance to when you were young?
  - Who taught you the most?
  - What did you want to be when you grew up?
  - What was your favourite subject at school?
  - Did you have any animals as a child?
  - What were your grandparents like?
  - What is the best present you were ever given?
  - What did you do on Saturdays when you were young?
  - What was the first thing you saved up for?
  - Which place would you most like to see again?
  - What are you proudest of?
  - How did you meet your oldest friend?
  - What is the best advice you were ever given?
  - What smell takes you straight back?
  - What was the biggest adventure you ever had?

out_of_jokes: I've told you all my jokes this week. Do you know one?
joke:
  - I tried to take up the stairs as a hobby. I never got past the first step.
  - Why did the robot go back to its dock? It had been charged with loitering.
  - The kettle and I had an argument. It boiled over, and I let it cool off.
  - Why is the hallway so well informed? Everything passes through it.
  - I asked the calendar if it was free. It said it had a lot of dates.
  - Why did the doormat never complain? It was used to being walked over, and it still said welcome.
  - I'd tell you a joke about my wheels, but it just goes round in circles.
  - Why did the teaspoon get sent out of the kitchen? It kept stirring things up.
  - The clock asked for a day off. It said it had been feeling run down, and all wound up as well.
  - Why was the lamp so good at quizzes? Things just came to it in a flash.
  - I wanted to learn juggling, but they said I was completely armless.
  - Why did the potato refuse to gossip? There were too many eyes in the sack.
  - The fridge says it isn't talking to me. I think it's giving me the cold shoulder of lamb.
  - Why did the sock go to the meeting alone? Its other half was still in the wash.
  - I told the carpet a secret. Now it's all over the floor.
  - Why don't curtains ever win arguments? They always end up drawn.
  - The ironing board had to leave early. It had a pressing engagement.
  - Why did the gardener talk to the peas? The beans kept spilling everything.
  - I asked the window how it was feeling. It said it had a bit of a pane, but could see things clearly.
  - Why was the loaf so calm? It had already proved itself.
out_of_stories: I've told you all my stories this week. Will you tell me one of yours?
story:
  - >-
    Here's a made-up one. A lighthouse keeper lost his matches on the stormiest night of the year. He told the gulls, who told the village, and soon every
    window on the hill had a lamp in it. The boats came home by the light of the whole street.
  - >-
    Once upon a time, a snail set out in January to see the cherry tree. The sparrows laughed, since there was nothing on it. The snail kept going, and
    arrived on the very morning that the cherries were ripe.
  - >-
    Here's a little tale. A baker always made one loaf too many, and left it on the sill. She never saw who took it. When her oven cracked one winter, she
    came down to find it mended, and on the sill, a small, lopsided loaf.
  - >-
    Once there was a town clock that ran five minutes slow. A clockmaker put it right, and everyone began to hurry and snap. So one night he climbed back
    up, and gave them their five minutes again.
  - >-
    This one is invented. A fox found a red mitten in the snow, and wore it on his tail. A girl with one cold hand saw him go by, and laughed so much that
    she left him the other. They say he is the proudest fox in the county.
  - >-
    Once upon a time, an old tram was retired to a field, and thought that its days of being useful were over. Then the swallows came, then the hens, then
    the children. It had never had so many passengers, and none of them wanted to get off.
  - >-
    Here's a short fable. A dragon could only breathe a very small flame, and hid it for shame. Then came a wet, dark winter, and nobody in the valley
    wanted a great fire. They wanted someone who could light a stove without burning down the house.
  - >-
    Once a gardener planted a packet of seeds that had lost its label. She watered them all summer, guessing at roses, and then at beans. They came up as
    sunflowers, and every one of them faced her kitchen instead of the sun.

game_begins: "Let's play. I give a clue, and you guess the word. Say “that's enough” to stop. {{ clue }} What am I?"
game_hint: ["Not that. Here's another clue: {{ clue }} What am I?", "Not quite. Try this: {{ clue }} What am I?"]
game_right: ["Yes, {{ word }}!", "{{ word | capitalised }} it is!", "That's it, {{ word }}. Well done."]
game_missed: "The word was {{ word }}."
game_next: ["Here's the next. {{ clue }} What am I?", "Another one. {{ clue }} What am I?"]
game_over: "You got {{ right }} out of {{ played }}. Thank you for playing."
out_of_clues: I've used up this week's clues. Shall we just talk?

# While the language model is at work.
holding_talk: [Mm., Ah.]
holding: [Let me think., Let me see., One moment.]
