# The same words whether or not a confidence holds the answer, so that they give nothing away.
unknown: I don't know. I've heard nothing about that which I can pass on.
about_another: I don't know. What I've heard on that is about {{ "you" if person == listener else person }}.
out_of_scope: I'm sorry, I can't help with that. I only know about this home.
visitors: I'm sorry, I don't talk about the household {{ "with" if is_the_visitor else "in front of" }} visitors.
ask.opinion: I don't know enough about that to have a view. I'd like to hear yours.
ask.decision: I don't know about that. My place is here at home.
ask.proposal: It's kind of you to ask, but I can't. My place is here at home.

# The robot itself.
time: It's {{ now | clock }}.
date: It's {{ now.strftime("%A") }}, {{ now.day }} {{ now.strftime("%B %Y") }}.
self: >-
  I'm {{ persona.name }}, {{ persona.about.rstrip(".") }}.
  I remember what you tell me, find people, carry messages, give reminders, and keep timers and lists. I have no arms.
battery: My battery is at {{ percent }} percent.
doing: I'm {{ say("goals.why", intention=intention, listener=listener) }}.
idle: I'm going about my day, here in the {{ room }}.

# How it knows.
no_source: I haven't told you anything from memory just now.
sources: >-
  {% for memory in memories %}
  {% set when = memory.time | moment(now) %}
  {% if memory.source.name in ("TOLD", "ASKED") %}
  {{ "You" if listener and memory.speaker == listener else memory.speaker or "Someone" }}
  {% if memory.room %}told me {{ when }}, in the {{ memory.room }}{% else %}said {{ when }}{% endif %}:
  “{{ memory.text.replace("’", "'").strip() | sentence }}”
  {% elif memory.source.name == "INFERRED" %}I worked it out from several things.
  {% elif memory.source.name == "GIVEN" %}It was among the things that I was given to know.
  {% else %}I noted it myself {{ when }}: {{ memory.text }}{% endif %}
  {% endfor %}

# Things, rooms and people.
sensed: Its sensor says that the {{ thing }} is {{ state }}.
looked: The {{ thing }} was {{ state }} when I last looked, {{ seen_at | moment(now) }}.
room_empty: I sense nobody in the {{ room }}.
room_occupied: Someone is in the {{ room }}.
room_unknown: I can't tell from here who is in the {{ room }}.
here: '{{ "You are" if person == listener else person ~ " is" }} here in the {{ room }}.'
sighting: '{{ "you" if seen.subject == listener else seen.subject }} in the {{ seen.room }} {{ seen.last_time | moment(now) }}'
last_seen: I last saw {{ say("questions.sighting", seen=seen, listener=listener, now=now) }}.
seen: I saw {{ sightings | listed }}.
not_seen: I don't know. I haven't seen {{ person }}.
nobody_seen: I don't know. I haven't seen anyone lately.
habits: >-
  From what I've seen, {% for routine in routines %}{{ say("insights." ~ routine.pattern, routine=routine) }} {% endfor %}
guess: My guess is {{ person }}. {% for memory in reasons %}{{ memory | retold(listener, now) }} {% endfor %}
no_guess: I don't know anyone's tastes well enough to say.
when_is: When is {{ what }}?
