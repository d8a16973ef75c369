# How an errand went.
found: I found {{ person }} in the {{ room }}.
sent_by: "{{ errand.requester }} {{ 'is looking for you' if errand.task == 'find' else 'asked me to check on you' }}."
room: >-
  I saw {{ people | map("default", "someone", true) | listed or "nobody" }} in the {{ room }}.
  {{ say("reports.things", things=things) }}
private_room: >-
  The {{ room }} was {{ "occupied" if occupied else "free" }}. {{ say("reports.things", things=things) }}
things: "{% for thing in things %} The {{ thing.name }} was {{ thing.state }}.{% endfor %}"
unreached: I couldn't get to the {{ room }}.
failed: >-
  {% set why = say("reports.why_not", result=result) %}
  {% if errand.skill %}I couldn't {{ errand.skill }}: {{ why }}.
  {% elif errand.thing %}I couldn't look for {{ say("things.name", label=errand.thing) }}: {{ why }}.
  {% elif errand.person %}I couldn't find {{ errand.person }}{{ ", though " ~ why if why else " anywhere" }}.
  {% else %}I can't get to {{ errand.rooms[0] | the if errand.rooms else "my dock" }}: {{ why }}.{% endif %}
why_not: >-
  {% if result.why_not == "blocked" %}the way is blocked{% if result.room %} to the {{ result.room }}{% endif %}
  {% elif result.why_not == "occupied" %}{{ "someone is in the " ~ result.room if result.room else "it is occupied" }}
  {% elif result.why_not == "may_be_occupied" %}I can't tell whether it is free
  {% elif result.why_not == "kept_out" %}I've been told to keep out
  {% elif result.why_not == "no_progress" %}I kept going back and forth
  {% elif result.why_not %}something went wrong{% endif %}
