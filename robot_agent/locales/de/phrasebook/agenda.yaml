list: >-
  {% for due, one in entries %}
  {% if one.appointment is defined %}{{ say('agenda.booking', one=one, now=now, listener=listener) }}{% else %}
  {% set words = one | content(listener, now) %}
  {% set words = words | purpose if one.form == 'timer' else words | linked if one.form == 'reminder' else words | quoted if words else '' %}
  {% if one.left is not none %}Angehalten ist {{ (one.form | kept ~ ' ' ~ words) | trim }}{{ ', mit noch ' ~ (one.left | duration('dat')) if one.form == 'timer' }}.
  {% elif one.form == 'timer' %}Der Timer {{ words }} läuft noch {{ (one.due - now) | duration }}.
  {% else %}{{ ((one | timing(now, due)) ~ ' ' ~ (one.form | kept | a) ~ ' ' ~ words) | sentence }}{% endif %}{% endif %}
  {% endfor %}
  {{ 'Dazu kommen noch ' ~ more ~ '.' if more }}
  {% for memory in told %}{{ memory | retold(listener, now) }} {% endfor %}
  {{ say('agenda.stale') if is_stale }}
nothing: >-
  {% set days = act.when.dates() %}
  Für {{ person | you(listener, 'acc') }} habe ich {{ days[0] | day(now.date()) if days | length == 1 }} {{ 'nichts dergleichen' if act.sort else 'nichts' }} eingetragen.
  {{ say('agenda.stale') if is_stale }}
booking: >-
  {% set it = one.appointment %}{% set today = now.date() %}
  {% filter sentence %}{{ 'bis ' ~ (it.ends | until(now)) if it.starts.date() < today and it.ends > now
  else (it.starts.date() | day(today)) ~ ', den ganzen Tag' if it.is_all_day else it.starts | moment(now) }}
  {{- ', für ' ~ one.person if one.person and one.person | lower != (listener or '') | lower }}: {{ it.title or 'ein Termin' }}{% endfilter %}
stale: Ich konnte den Kalender zuletzt nicht lesen, es kann also noch mehr geben.
# What a question about an appointment says beside its subject.
idle_words: Uhr, Uhrzeit, viel, Tag, Datum, nächster, Termin, beginnt
title: "{{ one.to ~ ': ' if names_person and one.to }}{{ (one.what.removeprefix('an ') or (one.form | kept).split()[1]) | capitalised }}"
repeats: "{{ (one | timing(now)).rstrip(',') }}"
