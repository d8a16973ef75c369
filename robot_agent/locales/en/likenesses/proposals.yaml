# What a proposal asks of a resident. The examples are model-written and model-labelled.
invitation:
  - Would you like to come?
  - Are you coming to my party?
  - Will you join us?
  - Can you be there?
  - Can you come and watch a film?
  - You're invited.
  - Why not come to dinner?
companion:
  - Would you like to come with me?
  - Do you want to go together?
  - Will you keep me company there?
favour:
  - Could you lend me a hand?
  - Can you help?
  - Will you come and help me?
  - Would you give us a hand moving the table?
  - Please help me set up.
  - Could you help me carry some boxes?
