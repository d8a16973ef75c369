# Loose things, by the camera's labels. It is always "a phone", since the robot cannot know whose.
name: "{{ {'cell phone': 'phone', 'remote': 'remote control', 'scissors': 'pair of scissors'}.get(label, label) | a }}"
noted: I saw {{ say('things.name', label=label) }} in the {{ room }}.
here: I can see {{ say('things.name', label=label) }} here in the {{ room }}.
seen: I saw {{ say('things.name', label=seen.label) }} in the {{ seen.room }} {{ 'just now' if (now - seen.seen_at).total_seconds() < 120 else seen.seen_at | moment(now) }}.
gone: "{{ say('things.seen', seen=seen, now=now) }} I didn't see it there when I last looked. Shall I have a look round?"
not_seen: I haven't seen {{ say('things.name', label=label) }}. Shall I have a look round?
searching: >-
  {{ say('errands.promise', deed='look for ' ~ say('things.name', label=label) ~ (' in the ' ~ room if room else ''), follows=follows, starts=starts, now=now) }}
private: I don't search the {{ room }}, as it's private.
found: I found {{ say('things.name', label=label) }} in the {{ room }}.
not_found: >-
  {% if searched %}I couldn't find {{ say('things.name', label=label) }} in {{ searched | map('the') | listed('or') }}.
  It may be somewhere that I can't see.{% else %}I couldn't get anywhere to look for {{ say('things.name', label=label) }}.{% endif %}
  {{ "I didn't look in " ~ (passed_over | map('the') | listed('or')) ~ '.' if searched and passed_over }}
