list: >-
  {% for due, one in entries %}
  {% if one.appointment is defined %}{{ say('agenda.booking', one=one, now=now, listener=listener) }}{% else %}
  {% set words = one | content(listener, now) %}
  {% set words = words | purpose if one.form == 'timer' else words | linked %}
  {% if one.left is not none %}{{ ('the ' ~ one.form ~ ' ' ~ words) | trim | capitalised }} is paused{{ ', with ' ~ (one.left | duration) ~ ' left' if one.form == 'timer' }}.
  {% elif one.form == 'timer' %}{{ ('the timer ' ~ words) | trim | capitalised }} has {{ (one.due - now) | duration }} left.
  {% else %}{{ ((one | timing(now, due)) ~ ', ' ~ (one.form | a) ~ ' ' ~ words) | sentence }}{% endif %}{% endif %}
  {% endfor %}
  {{ 'There are ' ~ more ~ ' more.' if more }}
  {% for memory in told %}{{ memory | retold(listener, now) }} {% endfor %}
  {{ say('agenda.stale') if is_stale }}
nothing: >-
  {% set days = act.when.dates() %}
  I have {{ 'no such ' ~ act.sort if act.sort else 'nothing to mention' }}
  for {{ person | you(listener) }}{{ ' ' ~ (days[0] | day(now.date())) if days | length == 1 }}.
  {{ say('agenda.stale') if is_stale }}
booking: >-
  {% set it = one.appointment %}{% set today = now.date() %}
  {% filter sentence %}{{ 'until ' ~ (it.ends | until(now)) if it.starts.date() < today and it.ends > now
  else (it.starts.date() | day(today)) ~ ', all day' if it.is_all_day else it.starts | moment(now) }},
  {{ one.person ~ ' has ' if one.person and one.person | lower != (listener or '') | lower }}{{ it.title or 'an appointment' }}{% endfilter %}
stale: I haven't been able to read the calendar lately, so there may be more.
# What a question about an appointment says beside its subject.
idle_words: time, day, date, next, appointment, start
title: "{{ one.to ~ ': ' if names_person and one.to }}{{ (one.what.removeprefix('to ').removeprefix('that ').removeprefix('about ') or one.form) | capitalised }}"
repeats: "{{ one | timing(now) }}"
