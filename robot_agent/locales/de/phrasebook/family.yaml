# The family's page.
unreachable: Der Roboter ist nicht zu erreichen.
title: "{{ people | listed or 'Zuhause' }}"
greeting: "{{ 'Das sehen die Betreuenden.' if is_preview else 'Hallo, ' ~ person ~ '.' }} Zu Hause ist es {{ now | clock }}."
switch: "{{ 'Zurück zu meiner Seite' if is_preview else 'Ansicht der Betreuenden' }}"
urgent: Jemand braucht vielleicht jetzt Hilfe.
warning: "{{ 'Eine Sache braucht' if count == 1 else count ~ ' Sachen brauchen' }} Aufmerksamkeit."
in_hand: Jemand kümmert sich darum.
nothing_needs: Es ist nichts zu tun.
long_unseen: "{{ people | listed }} {{ 'wurde' if people | length == 1 else 'wurden' }} länger nicht gesehen."
not_running: Der Roboter läuft nicht, die Seite kann also veraltet sein.
for_a_guest: Gäste sehen nur ihre eigenen Nachrichten und Erinnerungen.
needs: Alarme und Hinweise
raised: >-
  {{ (kind | kept).split()[1] }}, {{ at | moment(now) }}.
  {% for name, since in claims %}{{ '«Du kümmerst dich|Sie kümmern sich»' if name == listener else name ~ ' kümmert sich' }} seit {{ since | clock }} darum. {% endfor %}
wordless: Der Roboter hat {{ kind | kept('acc') | a }}{{ ' zu ' ~ person if person }} gesendet. Was gesagt wurde, ist vertraulich. Bitte melden.
on_it: Ich kümmere mich
on_it_aloud: "{{ person }} hat meinen {{ 'Alarm' if kind == 'alert' else 'Hinweis' }} gesehen und kümmert sich darum."
seen: Zuletzt gesehen
last_seen: >-
  {% if not seen %}{{ person }} wurde noch nicht gesehen.
  {% else %}{{ person }} war {{ 'gerade eben' if (now - seen.last_time).total_seconds() < 360 else seen.last_time | moment(now) }} {{ seen.room | inside }}.{% endif %}
doses: Medikamente heute
dose: "{{ dose.person }}: {{ dose.medicine }}, {{ due | clock }}"
dose_outcome: >-
  {% if told_at and dose.outcome in ('taken', 'refused') %}{{ 'Genommen' if dose.outcome == 'taken' else 'Abgelehnt' }}, wie {{ dose.told_by or 'jemand' }} um {{ told_at | clock }} sagte.
  {% elif dose.outcome == 'open' %}Noch keine Rückmeldung.{% else %}Vielleicht ausgelassen.{% endif %}
coming: Demnächst
nothing_coming: Keine Erinnerungen in den nächsten 24 Stunden.
later: Später
reminder: "{{ one.to ~ ': ' if one.to }}{{ words or (one.form | kept).split()[1] }}"
due: >-
  {{ due | moment(now) | capitalised }}.
  {{ 'Wiederholt sich ' ~ (one.schedule | recurrence) ~ '.' if one.schedule and one.schedule.rule }}
change: Ändern
remove: Entfernen
really_remove: Diese Erinnerung entfernen?
messages: Nachrichten
message: >-
  {% if one.sender == listener %}An {{ one.to }}: {{ one.what | capitalised }}
  {% else %}Von {{ one.sender or 'jemandem' }}: {{ (one.what if one.is_typed else one | content(listener, now, names)) | capitalised }}{% endif %}
delivery: >-
  {% if one.sender != listener %}{{ one.made_at | moment(now) | capitalised }}.
  {% elif at %}Ausgerichtet {{ at | moment(now) }}. {{ 'Die Antwort: ' ~ one.reply if one.reply }}
  {% elif one.due %}Noch nicht ausgerichtet.{% else %}Sie konnte nicht ausgerichtet werden.{% endif %}
take_back: Zurücknehmen
lists: Listen
on_list: "{{ 'Eigene ' if is_own }}{{ name | list_name }}"
tick: Abhaken
week: Die letzte Woche
day: "{{ (day | day(now.date())).removeprefix('am ') | capitalised }}"
day_told: >-
  {% for name, stays in seen.items() %}{{ name }} wurde
  {% if not stays %}nicht
  {% elif (stays[-1].time | clock) == (stays[0].last_time | clock) %}um {{ stays[0].last_time | clock }}
  {% else %}zuerst um {{ stays[-1].time | clock }} und zuletzt um {{ stays[0].last_time | clock }}{% endif %} gesehen.
  {% endfor %}
  {% if doses %}Einnahmen: {{ doses | selectattr('outcome', 'eq', 'taken') | list | length }} von {{ doses | length }}.{% endif %}
  {% for one in incidents %}{{ one.text }} {% endfor %}
