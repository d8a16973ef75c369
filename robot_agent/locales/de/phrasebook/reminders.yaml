to_wake: ans Aufstehen
not_for_guests: Nur wer hier wohnt, kann Erinnerungen für andere anlegen.
clock_not_set: Meine Uhr ist noch nicht gestellt, deshalb kann ich leider an nichts erinnern.
# Says back what was understood.
promise: >-
  {% set one, words = reminders[0], reminders[0] | content(listener, now) %}
  {% set whom = reminders | map(attribute='to') | unique | map('you', listener, 'acc') | listed %}
  {% set times = (reminders | timings(now)) ~ (' bis ' ~ (one.expires | until(now)) if one.expires else '') %}
  {% if one.form == 'timer' %}
  Der Timer {{ words | purpose }} läuft in {{ (one.due - now) | duration('dat') }} ab.
  {% elif one.form == 'alarm' and not words %}
  {{ ('Der Wecker klingelt ' ~ ('' if one.to == listener else 'für ' ~ whom ~ ' ') ~ times) | sentence }}
  {% else %}{{ (times ~ ' erinnere ich ' ~ whom ~ ' ' ~ (words | linked)) | sentence }}{% endif %}
  {{ "Ich wiederhole es, bis ich eine Antwort bekomme." if one.wants_acknowledgement }}
  {{ "Ich halte jede Einnahme fest und gebe Bescheid, wenn eine ausbleibt." if one.medicine and tracks is defined }}
set: "{{ 'Gut.' if not follows }} {{ say('reminders.promise', reminders=reminders, listener=listener, now=now, tracks=true) }}"
already_set: Das habe ich schon. {{ say('reminders.promise', reminders=reminders, listener=listener, now=now) }}
changed: >-
  Erledigt.
  {% for _, group in reminders | groupby('record_id', default=0) %}{{ say('reminders.promise', reminders=group, listener=listener, now=now) }} {% endfor %}
again: Gut, ich melde mich {{ reminders[0] | timing(now) }} wieder.
paused: >-
  {% for one in reminders %}Ich habe {{ one.form | kept('acc') }} angehalten{{ ', mit noch ' ~ (one.left | duration('dat')) if one.form == 'timer' }}. {% endfor %}
ask_what: Woran soll ich erinnern?
ask_when: >-
  {% if act.when.unread %}Ich weiß nicht, wann {{ act.when.unread | quoted }} ist.
  {% elif act.when.impossible %}Dieses Datum verstehe ich nicht.
  {% elif has_passed %}Diese Zeit ist schon vorbei.
  {% elif act.condition and not has_day %}Ich merke nicht, {{ act.condition | turned }}.{% endif %}
  {% if act.form == 'timer' %}Wie lange soll der Timer laufen?
  {% else %}{{ 'Um wie viel Uhr' if has_day else 'Wann' }} soll
  {% if act.form == 'alarm' %}der Wecker klingeln{% elif again is defined and act.what and not act.confidential %}ich an {{ act.what.removeprefix('an ') | quoted }} erinnern{% else %}ich daran erinnern{% endif %}?{% endif %}
ask_new_time: >-
  {% if unread %}Ich weiß nicht, wann {{ unread | quoted }} ist.{% elif has_passed is defined %}Diese Zeit ist schon vorbei.{% endif %}
  Auf welche Zeit soll ich es ändern?
ask_how_long: Um wie viel?
none_to_change: So {{ (sort or 'reminder') | kept('acc') | a }} habe ich nicht.
