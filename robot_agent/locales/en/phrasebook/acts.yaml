# What an act would have the robot do. It completes "Shall I ...?"
describe: >-
  {% set people = act.who | map(attribute='known') | select | listed if act.who is defined else '' %}
  {% set room = act.where.known | the if act.where is defined and act.where and act.where.known else '' %}
  {% set what = act.what | turned if act.what is defined else '' %}
  {% if act.intent == 'go_to.here' %}come here
  {% elif act.act == 'go_to' %}go {{ 'to ' ~ (room or people) if room or people else 'there' }}
  {% elif act.act == 'find' %}look for {{ people or 'it' }}
  {% elif act.act == 'follow' %}follow {{ people or 'you' }}
  {% elif act.act == 'check' %}check {{ 'on ' ~ people if people else room or 'on that' }}
  {% elif act.act == 'dock' %}go to my dock
  {% elif act.intent == 'stop.stay' %}stay {{ 'in ' ~ room if room else 'here' }}
  {% elif act.intent == 'stop.avoid' %}keep out of {{ room or 'that room' }}
  {% elif act.act == 'stop' %}stop
  {% elif act.intent == 'relay.invite' %}invite {{ people or 'everyone' }}
  {% elif act.intent == 'relay.amend' %}change the message
  {% elif act.intent == 'relay.question' and people %}ask {{ people }} {{ what }}
  {% elif act.act == 'relay' %}{{ 'tell ' ~ people ~ ' ' ~ (what | told) if people and what else 'pass on a message' }}
  {% elif act.act == 'remind' %}set {{ act.form | a }} {{ what | linked }}
  {% elif act.intent == 'cancel.part' %}leave that out of the message
  {% elif act.act in ('cancel', 'change') %}{{ act.act }} the {{ act.sort or 'reminder' }} {{ what | linked }}
  {% elif act.act == 'forget' %}forget that
  {% elif act.wishes is defined %}{{ say('devices.describe', act=act) }}
  {% elif act.act == 'list' %}{{ say('lists.describe', act=act) }}
  {% elif act.intent == 'other.skill' %}{{ act.what }}
  {% else %}do that{% endif %}
