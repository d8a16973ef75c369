# Looking in on someone who has stayed too long in a room, or has not got up.
passing: passing the {{ room }} door, to see that all is well
looking_in: checking on {{ worry.person or "whoever is in the " ~ worry.room }}
ask: >-
  {{ worry.person or "Hello" }}, are you all right in the {{ worry.room }}? Say "help" if you need it.
ask_again: "{{ worry.person or 'Hello' }}, can you hear me? If I hear nothing, I'll get help."
calling: I can't hear you, so I'm calling for help.
event: >-
  {% set since = (worry.since | moment(now)).removeprefix("at ").removeprefix("on ") %}
  {% if worry.grounds == "sensed" %}Someone has been in the {{ worry.room }} since {{ since }} or earlier, far longer than usual.
  It {{ "is probably" if worry.person else "may be" }} {{ worry.people | listed("or") }}.
  {% elif worry.grounds == "seen" %}I last saw {{ worry.person }} in the {{ worry.room }}, and not since {{ since }}.
  {% else %}I have seen no sign that {{ worry.person }} has got up today, and I can't look into the {{ worry.room }}.{% endif %}
  {{ "I called out and heard no answer." if was_asked else "I could not get to the door to ask." }}
plea: "{{ event }} Please go and look."
watching: keeping watch from the {{ room }}
