to_wake: to wake up
not_for_guests: I'm sorry, only people who live here can set reminders for others.
clock_not_set: I'm sorry, my clock hasn't been set yet, so I can't keep a reminder.
# Says back what was understood.
promise: >-
  {% set one, words = reminders[0], reminders[0] | content(listener, now) %}
  {% set whom = reminders | map(attribute='to') | unique | map('you', listener) | listed %}
  {% set times = reminders | timings(now) %}
  {% set until = ', until ' ~ (one.expires | until(now)) if one.expires else '' %}
  {% if one.form == 'timer' %}
  {{ ('Your timer ' ~ (words | purpose)) | trim }} will end in {{ (one.due - now) | duration }}.
  {% elif one.form == 'alarm' and not words %}
  {{ 'Your' if whom == 'you' else whom ~ "'s" }} alarm will go off {{ times }}{{ until }}.
  {% else %}{{ (times ~ until ~ ", I'll remind " ~ whom ~ ' ' ~ (words | linked)) | sentence }}{% endif %}
  {{ "I'll repeat it until I get an answer." if one.wants_acknowledgement }}
  {{ "I'll keep track of each dose, and send word of any that's missed." if one.medicine and tracks is defined }}
set: "{{ 'All right.' if not follows }} {{ say('reminders.promise', reminders=reminders, listener=listener, now=now, tracks=true) }}"
already_set: I have that one already. {{ say('reminders.promise', reminders=reminders, listener=listener, now=now) }}
changed: >-
  Done.
  {% for _, group in reminders | groupby('record_id', default=0) %}{{ say('reminders.promise', reminders=group, listener=listener, now=now) }} {% endfor %}
again: All right, I'll tell you again {{ reminders[0] | timing(now) }}.
paused: >-
  {% for one in reminders %}I've paused the {{ one.form }}{{ ', with ' ~ (one.left | duration) ~ ' left' if one.form == 'timer' }}. {% endfor %}
ask_what: What shall I remind you about?
ask_when: >-
  {% set subject = 'the reminder ' ~ (act.what | turned | linked) if again is defined and not act.confidential else 'the reminder' %}
  {% if act.when.unread %}I can't tell when “{{ act.when.unread }}” is.
  {% elif act.when.impossible %}I can't make out that date.
  {% elif has_passed %}That time has already passed.
  {% elif act.condition and not has_day %}I have no way to tell {{ act.condition | turned }}.{% endif %}
  {% if act.form == 'timer' %}How long shall I set the timer for?
  {% else %}{{ 'At what time' if has_day else 'When' }} shall I {{ 'sound the alarm' if act.form == 'alarm' else 'give ' ~ subject | trim }}?{% endif %}
ask_new_time: >-
  {% if unread %}I can't tell when “{{ unread }}” is.{% elif has_passed is defined %}That time has already passed.{% endif %}
  What time shall I change it to?
ask_how_long: By how much?
none_to_change: I have no such {{ sort or 'reminder' }} to change.
