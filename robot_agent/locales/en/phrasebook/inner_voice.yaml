goal: "{{ ('A new goal: ' ~ wish | continued) | sentence }}"
unserved: None of my skills serves that goal, so my plan stands.
question: I'd like to know {{ what | to_their_face }}.
word: >-
  I wanted to {{ "remind" if is_reminder else "tell" }} you
  {% if not what.startswith(("to ", "not to ", "that ", "about ")) %}that{% endif %} {{ what | to_their_face }}.
check: I came to see how you are. Is all well?
