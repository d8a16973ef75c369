answer: "{{ words | capitalised }} is {{ answer | number }}."
converted: >-
  {% for amount, unit in conversion.amounts %}{{ (amount | measure(unit)).removeprefix('about ') | capitalised }} {% endfor %}
  is {{ answer | measure(conversion.unit) }}
  {%- if imperial is not none %} in American measure, or {{ imperial | measure(conversion.unit) }} in imperial{% endif %}.
unread: I'm sorry, I couldn't make out that sum. Could you put it another way?
no_answer: "{{ words | capitalised }} has no answer."
too_big: That number is too big for me.
unlike_units: I can't convert that, as those units measure different things.
days: >-
  {% set days = (day - today).days %}{% set count = days | abs %}
  {{ 'That was' if days < 0 else "That's" }} {{ day.strftime('%A') }} {{ day.day }} {{ day.strftime('%B') }}
  {{- ' ' ~ day.year if day.year != today.year }},
  {% if count < 2 %}{{ day | day(today) }}.
  {% else %}{{ count }} days {{ 'ago' if days < 0 else 'from now' }}
  {%- if count >= 14 %}, or {{ count // 7 }} weeks{{ ' and ' ~ count % 7 ~ (' day' if count % 7 == 1 else ' days') if count % 7 }}{% endif %}.{% endif %}
no_day: I'm sorry, I don't know which day that is.
