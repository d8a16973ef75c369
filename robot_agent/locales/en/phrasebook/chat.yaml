hello: "Good {{ 'morning' if 4 <= now.hour < 12 else 'afternoon' if 12 <= now.hour < 18 else 'evening' }}{{ ', ' ~ name if name }}."
bye: Goodbye{{ ', ' ~ name if name }}.
night: Good night{{ ', ' ~ name if name }}.
how: ["I'm well, thank you. How are you?", "Very well, thank you. How are you?"]
thanks: ["You're welcome.", "You're welcome, any time."]
"yes": ["All right.", "Good."]
"no": All right.
maybe: ["All right.", "That's fine."]
never_mind: ["All right.", "As you like."]
nothing_said: I didn't say anything just now.
listening: ["I'm listening.", "I see."]

# What the model is shown beside a remark.
note: "Note: {{ words }}"
asked: "You had asked: {{ words }}"
