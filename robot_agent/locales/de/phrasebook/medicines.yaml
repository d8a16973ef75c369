name: "{{ words | medicine_named }}"
task: "{{ words if words.startswith('an ') or words.endswith('nehmen') else (words | medicine_named) ~ ' zu nehmen' }}"
offer: Das merke ich mir. Soll ich zu diesen Zeiten daran erinnern und jede Einnahme festhalten?
watching: Mache ich. Wenn ich eine Stunde nach der Zeit nichts von der Einnahme weiß, gebe ich Bescheid.
none_to_watch: Ich habe keine Einnahmen, auf die ich achte. Um welches Medikament geht es, für wen und zu welchen Zeiten?
ask_again: «Hast du|Haben Sie» {{ say('medicines.these', doses=[dose]) }} genommen?
is_it_this: Geht es um {{ say('medicines.these', doses=[dose]) }}?
not_yet: Gut. «Sag|Sagen Sie» mir Bescheid, wenn es genommen ist.
taken_back: Gut, ich habe es doch als nicht genommen vermerkt.
noted: Danke. Das habe ich notiert.
in_confidence: Das bleibt unter uns. In meiner Liste steht nur, dass ich von dieser Einnahme nichts weiß.
these: "die Dosis {{ doses | map(attribute='medicine') | unique | listed }} von {{ doses[0].due | clock }}"
taken: >-
  Danke. Ich habe {{ 'für ' ~ doses[0].person if doses[0].person != listener }}
  {{ say('medicines.these', doses=doses) }} als genommen notiert{{ " und lasse die Erinnerung aus" if doses[0].was_early }}.
refused: >-
  Gut. Ich habe {{ say('medicines.these', doses=doses) }} als abgelehnt notiert.
  Wenn es Beschwerden macht, «sprich|sprechen Sie» bitte mit der Praxis oder der Apotheke.
refusal: "{{ doses[0].person }} hat {{ say('medicines.these', doses=doses) }} abgelehnt, wie mir um {{ now | clock }} gesagt wurde."
missed: >-
  {{ dose.person }} hat vielleicht die Dosis {{ dose.medicine }} ausgelassen, die {{ dose.due | moment(now) }} fällig war.
  {{ 'Ich habe daran erinnert und weiß von keiner Einnahme.' if was_asked else 'Ich konnte nicht daran erinnern.' }}
twice: Die Dosis {{ dose.medicine }} wurde zweimal genommen.
twice_over: "{{ say('medicines.entry', dose=dose, listener=listener, now=now) }} Wurde sie ein zweites Mal genommen?"
no_advice: Zu Medikamenten und Mengen kann ich nicht raten. Bitte «frag|fragen Sie» in der Apotheke oder in der Praxis. Wenn es vielleicht zu viel war, «sag|sagen Sie» es mir, dann hole ich Hilfe.
entry: >-
  {% set which = say('medicines.these', doses=[dose]) ~ (' ' ~ (dose.due.date() | day(now.date())) if dose.due.date() != now.date() else '') %}
  {% if dose.outcome in ('taken', 'refused') %}
  {{ '«Du hast|Sie haben»' if dose.told_by == listener and listener else (dose.told_by or 'Jemand') ~ ' hat' }} mir um {{ dose.told_at | clock }} gesagt, dass
  {{ which }} {{ 'bei ' ~ dose.person if dose.person not in (listener, dose.told_by) }}
  {{ 'abgelehnt' if dose.outcome == 'refused' else 'vorzeitig genommen' if dose.was_early else 'genommen' }} wurde.
  {% else %}Ich habe {{ 'noch' if dose.outcome == 'open' }} nicht gehört, dass {{ dose.person | you(listener, 'nom') }} {{ which }} genommen {{ '«hast|haben»' if dose.person == listener else 'hat' }}.{% endif %}
log: >-
  {% set untaken = doses | rejectattr('outcome', 'eq', 'taken') | list %}
  {% if doses | length > 3 %}
  Von {{ doses | length }} Dosen {{ doses | map(attribute='medicine') | unique | listed }} wurden mir {{ doses | length - untaken | length }} als genommen gemeldet.
  {% endif %}
  {% for dose in (doses if doses | length <= 3 else untaken[-3:]) %}{{ say('medicines.entry', dose=dose, listener=listener, now=now) }} {% endfor %}
  {% if not doses %}Von so einer Einnahme weiß ich nichts.
  {{ 'Die nächste Dosis ' ~ coming.medicine ~ ' ist ' ~ (coming.due | moment(now)) ~ ' fällig.' if coming }}{% endif %}
stopped: "{{ by or 'Jemand' }} hat {{ one.to | genitive }} Erinnerung an {{ one.medicine }} {{ 'für einen Tag' if for_the_day }} gelöscht."
