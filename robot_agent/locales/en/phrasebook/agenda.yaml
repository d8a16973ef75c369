list: >-
  {% for due, one in entries %}
  {% set words = one | content(listener, now) %}
  {% set words = words | purpose if one.form == 'timer' else words | linked %}
  {% if one.left is not none %}{{ ('the ' ~ one.form ~ ' ' ~ words) | trim | capitalised }} is paused{{ ', with ' ~ (one.left | duration) ~ ' left' if one.form == 'timer' }}.
  {% elif one.form == 'timer' %}{{ ('the timer ' ~ words) | trim | capitalised }} has {{ (one.due - now) | duration }} left.
  {% else %}{{ ((one | timing(now, due)) ~ ', ' ~ (one.form | a) ~ ' ' ~ words) | sentence }}{% endif %}
  {% endfor %}
  {{ 'There are ' ~ more ~ ' more.' if more }}
  {% for memory in told %}{{ memory | retold(listener, now) }} {% endfor %}
nothing: >-
  {% set days = act.when.dates() %}
  I have {{ 'no such ' ~ act.sort if act.sort else 'nothing to tell you of' }}
  for {{ person | you(listener) }}{{ ' ' ~ (days[0] | day(now.date())) if days | length == 1 }}.
