# Answers to "Have you taken it?" that are both read as a yes. The examples are model-written and model-labelled.
have: [Yes., "Yes, I have.", Yeah., Yep., I did., I have., "Yes, thank you.", Of course I have., Done., Aye., Uh-huh.]
will: [Okay., OK., All right., Alright., Will do., Right., Fine., "Okay, thanks.", Go on then., If I must., "Yes, I will.", Righto.]
