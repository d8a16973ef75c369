step: >-
  {% set whom = step.person or "someone" %}
  {% if step.skill == "check" %}{{ say("plan.look_into", rooms=step.rooms) }}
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
  {%- for period, person in company.items() %}, keep {{ person }} company in the {{ period }}{% endfor %}
  {%- if has_promises %}, keep my promises{% endif %} and stay charged.
  {% if bookings %}In the calendar:{% endif %} {% for one in bookings %}{{ say('agenda.booking', one=one, now=day, listener=none) }} {% endfor %}
hours: >-
  Hour by hour: a round of the house each hour from {{ first | clock }} to {{ end | clock }}.
  {% for at, person in calls.items() %} At {{ at | clock }}, time with {{ person }}.{% endfor %}
today: >-
  {% set parts = ["look round the house each hour"] if has_rounds else [] %}
  {% for step in steps %}{% set _ = parts.append(say("plan.step", step=step) ~ " " ~ step.start | moment(now)) %}{% endfor %}
  {% for at, person in company.items() %}
  {% set _ = parts.append(say("plan.company", person=person) ~ " at about " ~ at | clock) %}{% endfor %}
  {% if parts %}Today I plan to {{ parts | listed }}. In between I'll rest on my dock.
  {% else %}I plan to rest on my dock until I'm needed.{% endif %}
noticed: "I noticed this: {{ text }}"

# What the model is shown, and chooses among.
weekday: "{{ day.strftime('%A') }}"
clock: "{{ at | clock }}"
rest: rest between rounds
company: keep {{ person }} company
look_into: look into {{ rooms | map("the") | listed }}
go_on: go on
tell_someone: tell someone
