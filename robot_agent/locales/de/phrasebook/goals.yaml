# Why an agent moves or stands. Each reads after "Ich".
why: >-
  {{ intention.reason }}
  {%- if intention.requester %}, auf {{ '«deinen|Ihren» Wunsch' if intention.requester == listener else 'Wunsch von ' ~ intention.requester }}{% endif %}
errand: >-
  {% set room = errand.rooms[0] if errand.rooms else "" %}
  {% if errand.task == "go" %}fahre {{ room | into }}
  {%- elif errand.task == "dock" %}fahre zur Ladestation
  {%- elif errand.task == "find" %}suche {{ errand.person }}
  {%- elif errand.task == "look in on" %}sehe nach {{ errand.person }}
  {%- elif errand.task == "check" %}sehe {{ room | inside if errand.rooms | length == 1 else "im Haus" }} nach
  {%- elif errand.thing %}suche {{ say("things.name", label=errand.thing) }}
  {%- elif errand.task == "follow" %}folge {{ errand.person }}
  {%- elif errand.task == "stay" %}bleibe {{ room | inside if room else "hier" }}
  {%- elif errand.task == "perform" %}werde gleich {{ errand.skill }}
  {%- else %}stehe still{% endif %}
  {%- if not errand.requester %}, weil jemand darum gebeten hat{% endif %}
delivering: suche {{ person }}, {{ 'mit Neuigkeiten' if is_news else 'und habe ' ~ (kind | kept('acc') | a) }}
plan: folge meinem Plan und will {{ say("plan.step", step=step) }}
going_nowhere: Ich bin immer wieder zum selben Ort losgefahren und nicht angekommen
spinning: es hat immer wieder aufgehört und neu begonnen, ohne Ergebnis
halted: stehe still, weil mein Notaus gedrückt ist
leaving: verlasse {{ room | the('acc') }}
must_charge: lade, weil mein Akku fast leer ist
charging: lade
resting: ruhe auf meiner Ladestation
homeward: fahre zurück zur Ladestation
cut_off: warte, weil ich meine Ladestation nicht erreiche
warning: suche jemanden, den ich warnen kann
missing: habe {{ person }} lange nicht gesehen und suche jetzt
waiting_to_ask: warte auf ein Wort mit {{ person }}
hosting: leite eine Besprechung
seated: nehme an einem Gespräch teil
chatting: rede mit {{ person }}
at_leisure: ruhe mich aus
fall: sehe nach {{ person or 'jemandem' }}, am Boden
