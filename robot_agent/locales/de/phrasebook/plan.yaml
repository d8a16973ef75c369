# It completes "Ich will ...".
step: >-
  {% set listener = listener | default("") %}
  {% set whom, to = step.person | you(listener, 'acc') or "jemanden", step.person | you(listener, 'dat') or "jemandem" %}
  {% if step.skill == "check" %}{{ say("plan.look_into", rooms=step.rooms) }}
  {% elif step.purpose == "look in" %}nach {{ to }} sehen
  {% elif step.purpose == "ask" %}{{ whom }} nach dem Befinden fragen
  {% elif step.purpose == "trial" %}{{ to }} Glück wünschen
  {% elif step.purpose in ("grief", "joy") %}{{ to }} alles Gute wünschen
  {% elif step.skill == "find" %}{{ say("plan.company", person=to) }}
  {% elif step.skill == "follow" %}{{ to }} folgen
  {% elif step.skill == "say" %}{{ to }} etwas sagen
  {% elif step.skill == "ask" %}{{ whom }} etwas fragen
  {% elif step.skill == "wait" %}{{ step.rooms | map("inside") | listed }} sein
  {% elif step.skill == "dock" %}auf meiner Ladestation ruhen
  {% else %}{{ step.words }}{% endif %}
stored: >-
  {% filter sentence %}{% if is_change %}Planänderung {% endif %}{{ step.start | moment(now) }},
  für {{ "%.0f" | format(step.lasts.total_seconds() / 60) }} Minuten
  {%- if step.skill not in ("check", "wait") %}, {{ step.rooms[0] | inside }}{% endif %}:
  {{ say("plan.step", step=step) }}{% endfilter %}
spoken: "{{ (listener ~ ', ' ~ (words | continued) if listener else words) | sentence }}"
agenda: >-
  Plan für {{ day | weekday }}: auf das Haus achten
  {%- for person, period in company.items() %}, {{ person }} am {{ {'morning': 'Vormittag', 'afternoon': 'Nachmittag', 'evening': 'Abend'}[period] }} Gesellschaft leisten{% endfor %}
  {%- if has_promises %}, meine Versprechen halten{% endif %} und geladen bleiben.
  {% if bookings %}Im Kalender:{% endif %} {% for one in bookings %}{{ say('agenda.booking', one=one, now=day, listener=none) }} {% endfor %}
hours: >-
  Stunde für Stunde: von {{ first | clock }} bis {{ end | clock }} nach allen sehen, die ich länger nicht gesehen habe.
  {% for at, person in calls.items() %} Um {{ at | clock }} Zeit mit {{ person }}.{% endfor %}
today: >-
  {% for step, reason in aims %}
  {{ "Gleich" if step.start <= now else "Heute Abend gegen " ~ step.start | clock if step.start.hour >= 18 else "Gegen " ~ step.start | clock }}
  will ich {{ say("plan.step", step=step, listener=listener) }}.
  {% if reason %}Denn {{ reason | retold(listener, now) | continued }}{% endif %}
  {% endfor %}
  {% for rule in seclusions %}Ich fahre {{ 'bis ' ~ (rule.end | clock) if rule.has_hours }} nicht {{ rule.room | into }},
  weil {{ "«du dort Ruhe möchtest|Sie dort Ruhe möchten»" if rule.person == listener else rule.person ~ " dort Ruhe möchte" }}. {% endfor %}
  {% if looks_in %}{{ "Außerdem" if aims or seclusions else "Heute" }} will ich nach allen sehen, die ich länger nicht gesehen habe,
  damit ich weiß, dass es ihnen gut geht. Dazwischen ruhe ich auf meiner Ladestation.
  {% elif not aims %}Ich will auf meiner Ladestation ruhen, bis ich gebraucht werde.{% endif %}
noticed: "Mir ist etwas aufgefallen: {{ text }}"

# What the model is shown, and chooses among.
weekday: "{{ day | weekday }}"
clock: "{{ at | clock }}"
rest: auf der Ladestation ruhen
company: "{{ person }} Gesellschaft leisten"
look_into: "{{ rooms | map('inside') | listed }} nachsehen"
go_on: weitermachen
tell_someone: jemandem Bescheid sagen
