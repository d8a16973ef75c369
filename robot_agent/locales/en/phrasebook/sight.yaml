looking: [Let me look., Let me have a look.]
answer: "{{ text | sentence }} That's how it looks to me, but I can be wrong."
cannot_tell: I can't tell from what I can see.
no_doses: That looks like a medicine's dose. I might misread it, so please ask your carer or pharmacist.
unable: I'm sorry, I can't answer questions about what I see.
failed: I'm sorry, I couldn't get a look at it.
private: I only describe what I see to someone who is here, and never in a private room.
