topic: "{{ topic | sentence }}"
recalled: "{{ memory | retold(none, now) }}"
hand_on: "{{ text }} What do you think, {{ person }}?"
call_on: "{% if topic %}{{ topic | sentence }} {% endif %}{{ person }}, what do you think?"
close: That will do. Thank you all.

# What the model is shown, and chooses among.
brief: >-
  {% if part == "storyteller" %}Narrate what happens next.{% elif part == "host" %}Host the talk.
  {% elif not brief %}Give your view.{% endif %} {{ brief }}
no_note: nothing more
no_lines: (nothing yet)
end: end the talk
