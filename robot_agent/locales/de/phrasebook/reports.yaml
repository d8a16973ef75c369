# How an errand went.
found: Ich habe {{ person }} {{ room | inside }} gefunden.
sent_by: "{{ errand.requester }} {{ 'sucht «dich|Sie»' if errand.task == 'find' else 'hat mich gebeten, nach «dir|Ihnen» zu sehen' }}."
room: >-
  Ich habe {{ room | inside }} {{ people | map("default", "jemanden", true) | listed or "niemanden" }} gesehen.
  {{ say("reports.things", things=things) }}
private_room: >-
  {{ room | the | capitalised }} war {{ "besetzt" if occupied else "frei" }}. {{ say("reports.things", things=things) }}
things: "{% for thing in things %} {{ thing.name | the | capitalised }} war {{ thing.state | state }}.{% endfor %}"
unreached: Ich bin nicht {{ room | into }} gekommen.
failed: >-
  {% set why = say("reports.why_not", result=result) | capitalised %}
  {% if errand.skill %}Ich konnte nicht {{ errand.skill }}.
  {% elif errand.thing %}Ich konnte {{ say("things.name", label=errand.thing) }} nicht suchen.
  {% elif errand.person %}Ich konnte {{ errand.person }} {{ "nicht" if why else "nirgends" }} finden.
  {% else %}Ich komme nicht {{ errand.rooms[0] | into if errand.rooms else "zur Ladestation" }}.{% endif %}
  {{ why ~ '.' if why }}
why_not: >-
  {% if result.why_not == "blocked" %}der Weg {{ result.room | into if result.room }} ist versperrt
  {% elif result.why_not == "occupied" %}{{ (result.room | inside) ~ " ist jemand" if result.room else "dort ist besetzt" }}
  {% elif result.why_not == "may_be_occupied" %}ich weiß nicht, ob dort frei ist
  {% elif result.why_not == "kept_out" %}ich soll dort nicht hinein
  {% elif result.why_not == "no_progress" %}ich bin nur hin und her gefahren
  {% elif result.why_not %}etwas ist schiefgegangen{% endif %}
