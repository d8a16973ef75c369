# The family's page.
unreachable: The robot cannot be reached.
title: "{{ people | listed or 'Home' }}"
greeting: "{{ 'This is what carers are shown.' if is_preview else 'Hello, ' ~ person ~ '.' }} It is {{ now | clock }} at home."
switch: "{{ 'Back to my own page' if is_preview else 'See what carers see' }}"
urgent: Someone may need help now.
warning: "{{ 'One thing needs' if count == 1 else count ~ ' things need' }} you."
in_hand: Someone is seeing to it.
nothing_needs: Nothing needs you.
long_unseen: "{{ people | listed }} {{ 'has' if people | length == 1 else 'have' }} not been seen for a while."
not_running: The robot is not running, so this page may be out of date.
for_a_guest: A guest sees only their own messages and reminders.
needs: Alerts and concerns
raised: >-
  {{ kind | capitalised }}, {{ at | moment(now) }}.
  {% for name, since in claims %}{{ 'You are' if name == listener else name ~ ' is' }} on it, as of {{ since | clock }}. {% endfor %}
wordless: The robot raised {{ kind | a }}{{ ' about ' ~ person if person }}. What was said is private. Please get in touch.
on_it: I'm on it
on_it_aloud: "{{ person }} has seen my {{ 'alert, and is on it' if kind == 'alert' else 'note, and is seeing to it' }}."
seen: Last seen
last_seen: >-
  {% if not seen %}{{ person }} has not been seen yet.
  {% elif (now - seen.last_time).total_seconds() < 360 %}{{ person }} was in the {{ seen.room }} just now.
  {% else %}{{ person }} was in the {{ seen.room }} {{ seen.last_time | moment(now) }}.{% endif %}
doses: Medicines today
dose: "{{ dose.person }}: {{ dose.medicine }}, {{ due | clock }}"
dose_outcome: >-
  {% if told_at and dose.outcome in ('taken', 'refused') %}{{ dose.outcome | capitalised }}, as {{ dose.told_by or 'someone' }} said at {{ told_at | clock }}.
  {% elif dose.outcome == 'open' %}No word yet.{% else %}May have been missed.{% endif %}
coming: Coming up
nothing_coming: No reminders in the next day.
later: Further ahead
reminder: "{{ one.to ~ ': ' if one.to }}{{ words or one.form | capitalised }}"
due: >-
  {{ due | moment(now) | capitalised }}.
  {{ 'Repeats ' ~ (one.schedule | recurrence) ~ '.' if one.schedule and one.schedule.rule }}
change: Change
remove: Remove
really_remove: Remove this reminder?
messages: Messages
message: >-
  {% if one.sender == listener %}To {{ one.to }}: {{ one.what | capitalised }}
  {% else %}From {{ one.sender or 'someone' }}: {{ (one.what if one.is_typed else one | content(listener, now, names)) | capitalised }}{% endif %}
delivery: >-
  {% if one.sender != listener %}{{ one.made_at | moment(now) | capitalised }}.
  {% elif at %}Delivered {{ at | moment(now) }}. {{ 'The reply: ' ~ one.reply if one.reply }}
  {% elif one.due %}Not delivered yet.{% else %}It could not be delivered.{% endif %}
take_back: Take back
lists: Lists
on_list: "{{ 'Your own ' ~ name if is_own else name | capitalised }} list"
tick: Tick off
week: The past week
day: "{{ day | day(now.date()) | replace('on ', '') | capitalised }}"
day_told: >-
  {% for name, stays in seen.items() %}{{ name }}
  {% if not stays %}was not seen.
  {% elif (stays[-1].time | clock) == (stays[0].last_time | clock) %}was seen at {{ stays[0].last_time | clock }}.
  {% else %}was first seen at {{ stays[-1].time | clock }}, and last at {{ stays[0].last_time | clock }}.{% endif %}
  {% endfor %}
  {% if doses %}{{ doses | selectattr('outcome', 'eq', 'taken') | list | length }} of {{ doses | length }} dose{{ 's' if doses | length > 1 }} taken.{% endif %}
  {% for one in incidents %}{{ one.text }} {% endfor %}
