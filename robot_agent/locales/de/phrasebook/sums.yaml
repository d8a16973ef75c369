answer: "{{ words | capitalised }} ist {{ answer | number }}."
converted: >-
  {% for amount, unit in conversion.amounts %}{{ (amount | measure(unit)).removeprefix('etwa ') | capitalised }} {% endfor %}
  {{ 'ist' if conversion.amounts[0][0] == 1 else 'sind' }} {{ answer | measure(conversion.unit) }}.
unread: Diese Rechnung habe ich leider nicht verstanden. Geht es auch anders gesagt?
no_answer: "{{ words | capitalised }} hat kein Ergebnis."
too_big: Diese Zahl ist mir zu groß.
unlike_units: Das kann ich nicht umrechnen, die Einheiten messen Verschiedenes.
days: >-
  {% set days = (day - today).days %}{% set count = days | abs %}
  Das {{ 'war' if days < 0 else 'ist' }} {{ day | weekday }}, der {{ day | date(day.year != today.year) }},
  {% if count < 3 %}{{ day | day(today) }}.
  {% else %}{{ 'vor' if days < 0 else 'in' }} {{ count }} Tagen
  {%- if count >= 14 %}, also {{ count // 7 }} Wochen{{ (' und einem Tag' if count % 7 == 1 else ' und ' ~ count % 7 ~ ' Tagen') if count % 7 }}{% endif %}.{% endif %}
no_day: Ich weiß leider nicht, welcher Tag das ist.
