# A skill's name is an infinitive, such as "die Beete gießen".
deed: >-
  {{ name }}{% for key, value in arguments.items() %}{{ ':' if loop.first else ',' }} {{ key.replace('_', ' ') }}
  {{ value | argument(declared[key], now) }}{% endfor %}
performing: "{{ say('errands.promise', deed=say('skills.deed', name=name, arguments=arguments, declared=declared, now=now), follows=follows, starts=starts, now=now) }}"
confirm: >-
  {{ "Zu einer festen Zeit geht das nicht." if is_only_now }}
  Soll ich {{ 'jetzt' if is_only_now }} {{ say('skills.deed', name=name, arguments=arguments, declared=declared, now=now) }}?
ask: >-
  {% if argument.ask %}{{ argument.ask }}
  {% else %}Was gilt für {{ name.replace('_', ' ') }}{{ ': ' ~ (argument.choices | listed('oder')) if argument.choices }}?{% endif %}
no_such_value: >-
  Das passt nicht für {{ name.replace('_', ' ') }}, deshalb habe ich es gelassen.
  {% if argument.choices %}Möglich ist {{ argument.choices | listed('oder') }}.
  {% elif argument.range %}Es geht von {{ argument.range[0] | number }} bis {{ argument.range[1] | number }}{{ ' Sekunden' if argument.type == 'duration' }}.{% endif %}
not_for_you: Das darf ich für «dich|Sie» leider nicht tun.
busy: Ich warte noch auf andere Antworten. Bitte gleich noch einmal fragen.
returned: "{{ 'Die Antwort lautet: ' ~ (text | sentence) if text else 'Erledigt.' }}"
failed: Ich konnte nicht {{ name }}.
unanswered: Ich wollte {{ name }}, weiß aber nicht, ob es geklappt hat.
not_before_guests: Das ist erledigt, aber vor einem Gast lese ich die Antwort nicht vor.
