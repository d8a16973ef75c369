heard: >-
  {% if cause.startswith('silent') %}Ich habe keine Antwort bekommen{{ ', ' ~ person if person }}, deshalb hole ich jetzt Hilfe.
  {% else %}Ich höre «dich|Sie»{{ ', ' ~ person if person }}.
  {{ "Das kann ich nicht für mich behalten, denn «du bist|Sie sind» vielleicht in Gefahr." if is_private }} Ich hole jetzt Hilfe.{% endif %}
  {{ "«Du bist|Sie sind» nicht allein, ich bleibe da." if cause == 'self_harm' }}
again: Ich bin da{{ ', ' ~ person if person }}. {{ "Ich habe einen Alarm gesendet." if sent else "Ich versuche weiter, jemanden zu erreichen." }}
event: >-
  {{ person or 'Jemand' }}
  {% if cause == 'called' %}hat um {{ now | clock }} {{ room | inside }} um Hilfe gerufen.
  {% elif cause == 'self_harm' %}braucht jetzt jemanden bei sich, {{ room | inside }}, und ist allein vielleicht nicht sicher.
  {% elif cause == 'fall' %}liegt {{ room | inside }} auf dem Boden und braucht Hilfe. Es ist {{ now | clock }}.
  {% elif cause == 'silent_after_fall' %}liegt {{ room | inside }} auf dem Boden und hat mir um {{ now | clock }} zweimal nicht geantwortet.
  {% elif cause == 'silent_after_despair' %}klang verzweifelt und hat mir um {{ now | clock }} zweimal nicht geantwortet. Ich bin {{ room | inside }}.
  {% else %}braucht {{ room | inside }} vielleicht Hilfe und hat mir um {{ now | clock }} zweimal nicht geantwortet.{% endif %}
alert: >-
  {{ event }}
  {% if words %}Die Worte waren: {{ words | quoted }}{% elif kind %}Es klang nach {{ say('emergency.' ~ kind) }}.{% endif %}
reported: "Gemeldet um {{ now | clock }}: {{ text | sentence }}"
seen: >-
  {% if is_theirs %}Mir wurde gemeldet, dass «du vielleicht verletzt bist|Sie vielleicht verletzt sind», und ich hole Hilfe. Ist alles in Ordnung?
  {% else %}{{ text | sentence }} Ich hole Hilfe. Bitte «sieh|sehen Sie» nach.{% endif %}
outcome: >-
  {% if sent %}Ich habe einen Alarm gesendet, weiß aber nicht, ob ihn schon jemand gesehen hat.
  {% else %}Ich konnte draußen niemanden erreichen und versuche es weiter.{% endif %}
  {% if fetches %}Ich suche jemanden im Haus und komme zurück.
  {% elif sent %}Ich bleibe bei «dir|Ihnen».
  {% else %}Bitte «ruf|rufen Sie» selbst an, wenn es geht.{% endif %}
plea: "{{ event }} Bitte sofort hingehen."
over: >-
  Entwarnung: {{ person or 'Jemand, den ich nicht erkannt habe,' }} hat mir um {{ now | clock }} gesagt, dass alles in Ordnung ist.
  Prüfen kann ich das nicht.
# The kinds in likenesses/dangers.yaml, in the dative.
breath: Atemnot
chest: Brustschmerzen oder Herzbeschwerden
stroke: Anzeichen eines Schlaganfalls
bleeding: einer Blutung
fall: einem Sturz
collapse: einem Zusammenbruch
choking: Ersticken
poison: einer Vergiftung
overdose: zu vielen Medikamenten
confusion: plötzlicher Verwirrtheit
self_harm: der Gefahr, sich etwas anzutun
fire: einem Brand
gas: Gas
intruder: einem Einbrecher
