topic: "{{ topic | sentence }}"
recalled: "{{ memory | retold(none, now) }}"
hand_on: "{{ text }} Was meint {{ person }} dazu?"
call_on: "{% if topic %}{{ topic | sentence }} {% endif %}Was meint {{ person }} dazu?"
close: Das soll genügen. Danke an alle.

# What the model is shown, and chooses among.
brief: >-
  {% if part == "storyteller" %}Erzähle, was als Nächstes geschieht.{% elif part == "host" %}Leite das Gespräch.
  {% elif not brief %}Sag deine Meinung.{% endif %} {{ brief }}
no_note: nichts weiter
no_lines: (noch nichts)
end: das Gespräch beenden
