# The same words whether or not a confidence holds the answer, so that they give nothing away.
unknown: Das weiß ich nicht. Ich habe dazu nichts gehört, was ich weitergeben kann.
out_of_scope: Dabei kann ich leider nicht helfen. Ich kenne mich nur in diesem Zuhause aus.
visitors: Über den Haushalt spreche ich leider nicht {{ "mit" if is_the_visitor else "vor" }} Gästen.
ask.opinion: Darüber weiß ich zu wenig für eine Meinung. Mich interessiert aber «deine|Ihre».
ask.decision: Davon weiß ich nichts. Mein Platz ist hier zu Hause.
ask.proposal: Das ist nett, aber ich kann nicht. Mein Platz ist hier zu Hause.

# The robot itself.
time: Es ist {{ now | clock }}.
date: Heute ist {{ now | weekday }}, der {{ now | date(true) }}.
self: >-
  Ich bin {{ persona.name }}, {{ persona.about.rstrip(".") }}.
  Ich merke mir, was man mir sagt, suche Leute, richte Nachrichten aus, erinnere an Dinge und führe Timer und Listen. Arme habe ich keine.
battery: Mein Akku steht bei {{ percent }} Prozent.
doing: Ich {{ say("goals.why", intention=intention, listener=listener) }}.
idle: Ich gehe meinem Tag nach, hier {{ room | inside }}.

# How it knows.
no_source: Ich habe gerade nichts aus dem Gedächtnis erzählt.
sources: >-
  {% for memory in memories %}
  {% set when = memory.time | moment(now) %}
  {% if memory.source.name in ("TOLD", "ASKED") %}
  {{ "«Du hast|Sie haben»" if listener and memory.speaker == listener else (memory.speaker or "Jemand") ~ " hat" }}
  {{ 'mir ' ~ when ~ ' ' ~ (memory.room | inside) if memory.room else when }} gesagt: {{ memory.text.strip() | sentence | quoted }}
  {% elif memory.source.name == "INFERRED" %}Das habe ich aus mehreren Dingen geschlossen.
  {% elif memory.source.name == "GIVEN" %}Das gehört zu dem, was mir mitgegeben wurde.
  {% else %}Das habe ich {{ when }} selbst notiert: {{ memory.text }}{% endif %}
  {% endfor %}

# Things, rooms and people.
sensed: Laut Sensor ist {{ thing | the }} {{ state | state }}.
looked: "{{ thing | the | capitalised }} war {{ state | state }}, als ich {{ seen_at | moment(now) }} zuletzt nachgesehen habe."
room_empty: "{{ room | inside | capitalised }} bemerke ich niemanden."
room_occupied: "{{ room | inside | capitalised }} ist jemand."
room_unknown: Von hier aus kann ich nicht sagen, wer {{ room | inside }} ist.
here: '{{ "«Du bist|Sie sind»" if person == listener else person ~ " ist" }} hier {{ room | inside }}.'
sighting: "{{ seen.subject | you(listener, 'acc') }} {{ seen.last_time | moment(now) }} {{ seen.room | inside }}"
last_seen: Zuletzt habe ich {{ say("questions.sighting", seen=seen, listener=listener, now=now) }} gesehen.
seen: Ich habe {{ sightings | listed }} gesehen.
not_seen: Das weiß ich nicht. Ich habe {{ person }} nicht gesehen.
nobody_seen: Das weiß ich nicht. Ich habe in letzter Zeit niemanden gesehen.
habits: >-
  Das habe ich beobachtet: {% for routine in routines %}{{ say("insights." ~ routine.pattern, routine=routine) }} {% endfor %}
guess: Ich tippe auf {{ person }}. {% for memory in reasons %}{{ memory | retold(listener, now) }} {% endfor %}
no_guess: Dafür kenne ich die Vorlieben der anderen nicht gut genug.
when_is: Wann ist {{ what }}?
