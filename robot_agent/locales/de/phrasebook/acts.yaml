# What an act would have the robot do. It completes "Soll ich ...?"
describe: >-
  {% set people = act.who | map(attribute='known') | select | map('replace', 'everyone', 'alle') | listed if act.who is defined else '' %}
  {% set room = act.where.known if act.where is defined and act.where and act.where.known and act.where.known != 'everywhere' else '' %}
  {% set what = act.what | turned if act.what is defined else '' %}
  {% if act.intent == 'go_to.here' %}herkommen
  {% elif act.act == 'go_to' %}{{ room | into if room else 'zu ' ~ people if people else 'dorthin' }} fahren
  {% elif act.act == 'find' %}{{ people or 'danach' }} suchen
  {% elif act.act == 'follow' %}{{ people or '«dir|Ihnen»' }} folgen
  {% elif act.act == 'check' %}{{ 'nach ' ~ people ~ ' sehen' if people else (room | inside if room else '') ~ ' nachsehen' }}
  {% elif act.act == 'dock' %}zur Ladestation fahren
  {% elif act.intent == 'stop.stay' %}{{ room | inside if room else 'hier' }} bleiben
  {% elif act.intent == 'stop.avoid' %}nicht mehr {{ room | into if room else 'in diesen Raum' }} fahren
  {% elif act.act == 'stop' %}anhalten
  {% elif act.intent == 'relay.invite' %}{{ people or 'alle' }} einladen
  {% elif act.intent == 'relay.amend' %}die Nachricht ändern
  {% elif act.intent == 'relay.question' and people and what %}{{ people }} fragen{{ what | told }}
  {% elif act.act == 'relay' %}{{ people ~ ' ausrichten' ~ (what | told) if people and what else 'eine Nachricht ausrichten' }}
  {% elif act.act == 'remind' %}{{ '«dich|Sie» erinnern' ~ (what | told) if what and act.form == 'reminder' else (act.form | kept('acc') | a) ~ ' einrichten' }}
  {% elif act.intent == 'cancel.part' %}das aus der Nachricht streichen
  {% elif act.act in ('cancel', 'change') %}{{ (act.sort or 'reminder') | kept('acc') }} {{ what | quoted if what }} {{ 'löschen' if act.act == 'cancel' else 'ändern' }}
  {% elif act.act == 'forget' %}das vergessen
  {% elif act.wishes is defined %}{{ say('devices.describe', act=act) }}
  {% elif act.act == 'list' %}{{ say('lists.describe', act=act) }}
  {% elif act.intent == 'other.skill' %}{{ act.what }}
  {% else %}das tun{% endif %}
