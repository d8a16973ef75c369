step: >-
  {% set whom = step.person | you(listener | default("")) or "someone" %}
  {% if step.skill == "check" %}{{ say("plan.look_into", rooms=step.rooms) }}
  {% elif step.purpose == "look in" %}look in on {{ whom }}
  {% elif step.purpose == "ask" %}ask {{ whom }} how things are
  {% elif step.purpose == "trial" %}wish {{ whom }} luck
  {% elif step.purpose in ("grief", "joy") %}wish {{ whom }} well
  {% elif step.skill == "find" %}{{ say("plan.company", person=whom) }}
  {% elif step.skill == "follow" %}follow {{ whom }}
  {% elif step.skill == "say" %}tell {{ whom }} something
  {% elif step.skill == "ask" %}ask {{ whom }} something
  {% elif step.skill == "wait" %}be in {{ step.rooms | map("the") | listed }}
  {% elif step.skill == "dock" %}rest on my dock
  {% else %}{{ step.words }}{% endif %}
stored: >-
  {% filter sentence %}{% if is_change %}Change of plan {% endif %}{{ step.start | moment(now) }},
  for {{ "%.0f" | format(step.lasts.total_seconds() / 60) }} minutes
  {%- if step.skill not in ("check", "wait") %}, in the {{ step.rooms[0] }}{% endif %}:
  {{ say("plan.step", step=step) }}{% endfilter %}
spoken: "{% filter sentence %}{% if listener %}{{ listener }}, {% endif %}{{ words }}{% endfilter %}"
agenda: >-
  Plan for {{ say("plan.weekday", day=day) }}: watch over the house
  {%- for person, period in company.items() %}, keep {{ person }} company in the {{ period }}{% endfor %}
  {%- if has_promises %}, keep my promises{% endif %} and stay charged.
  {% if bookings %}In the calendar:{% endif %} {% for one in bookings %}{{ say('agenda.booking', one=one, now=day, listener=none) }} {% endfor %}
hours: >-
  Hour by hour: from {{ first | clock }} to {{ end | clock }}, a look in on anyone whom I have not seen for a while.
  {% for at, person in calls.items() %} At {{ at | clock }}, time with {{ person }}.{% endfor %}
today: >-
  {% for step, reason in aims %}
  {{ "Soon" if step.start <= now else "This evening at about " ~ step.start | clock if step.start.hour >= 18 else "At about " ~ step.start | clock }}
  I plan to {{ say("plan.step", step=step, listener=listener) }}
  {%- if reason %}, because {{ reason | retold(listener, now) | continued }}{% else %}.{% endif %}
  {% endfor %}
  {% for rule in seclusions %}I'll keep out of the {{ rule.room }}{% if rule.has_hours %} until {{ rule.end | clock }}{% endif %},
  because {{ "you like" if rule.person == listener else rule.person ~ " likes" }} peace there. {% endfor %}
  {% if looks_in %}{{ "I'll also" if aims or seclusions else "Today I plan to" }} look in on anyone whom I haven't seen for a while,
  to be sure that they're all right. In between I'll rest on my dock.
  {% elif not aims %}I plan to rest on my dock until I'm needed.{% endif %}
noticed: "I noticed this: {{ text }}"

# What the model is shown, and chooses among.
weekday: "{{ day.strftime('%A') }}"
clock: "{{ at | clock }}"
rest: rest on the dock
company: keep {{ person }} company
look_into: look into {{ rooms | map("the") | listed }}
go_on: go on
tell_someone: tell someone
