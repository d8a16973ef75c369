# Loose things, by the camera's labels, in the accusative. It is always "ein Handy", since the robot cannot know whose.
name: >-
  {{ {'cell phone': 'ein Handy', 'remote': 'eine Fernbedienung', 'book': 'ein Buch', 'cup': 'eine Tasse', 'bottle': 'eine Flasche',
  'handbag': 'eine Handtasche', 'backpack': 'einen Rucksack', 'umbrella': 'einen Schirm', 'laptop': 'einen Laptop', 'scissors': 'eine Schere',
  'teddy bear': 'einen Teddy', 'cat': 'eine Katze', 'dog': 'einen Hund'}.get(label, 'einen Gegenstand') }}
noted: Ich habe {{ room | inside }} {{ say('things.name', label=label) }} gesehen.
here: Ich sehe hier {{ room | inside }} {{ say('things.name', label=label) }}.
seen: Ich habe {{ 'gerade eben' if (now - seen.seen_at).total_seconds() < 120 else seen.seen_at | moment(now) }} {{ seen.room | inside }} {{ say('things.name', label=seen.label) }} gesehen.
gone: "{{ say('things.seen', seen=seen, now=now) }} Beim letzten Blick war dort nichts mehr. Soll ich mich umsehen?"
not_seen: Ich habe nirgends {{ say('things.name', label=label) }} gesehen. Soll ich mich umsehen?
searching: >-
  {{ say('errands.promise', deed=((room | inside) ~ ' ' if room else '') ~ say('things.name', label=label) ~ ' suchen', follows=follows, starts=starts, now=now) }}
private: "{{ room | inside | capitalised }} suche ich nicht, das ist privat."
found: Ich habe {{ room | inside }} {{ say('things.name', label=label) }} gefunden.
not_found: >-
  {% if searched %}Ich habe {{ searched | map('inside') | listed }} vergeblich {{ say('things.name', label=label) }} gesucht.
  Vielleicht liegt das an einer Stelle, die ich nicht sehe.{% else %}Ich bin nirgends hingekommen, um {{ say('things.name', label=label) }} zu suchen.{% endif %}
  {{ (passed_over | map('inside') | listed | capitalised) ~ ' habe ich nicht nachgesehen.' if searched and passed_over }}
