spelt: "{{ word | capitalised }} is spelt {{ letters | join(', ') }}."
ask_word: Which word shall I spell?
too_long: That's too long for me to spell. Give me one word at a time.
