name: "{{ words | thing_named }}"
task: "{{ words if words.startswith('to ') else 'to take the ' ~ (words | thing_named) }}"
offer: I'll remember that. Shall I give a reminder at those times, and keep track of each dose?
watching: I will. If I have no word of a dose an hour after it's due, I'll send word.
none_to_watch: I have no doses to watch. Tell me which medicine, for whom, and at what times.
ask_again: Have you had your {{ dose.due | clock }} {{ dose.medicine }}?
is_it_this: Is that the {{ dose.due | clock }} {{ dose.medicine }}?
not_yet: All right. Tell me when it's been taken.
taken_back: All right, I've marked it as not taken after all.
noted: Thank you. I've noted that.
in_confidence: I'll keep that between us. My log will only show that I have no word of that dose being taken.
these: "{{ doses[0].due | clock }} {{ doses | map(attribute='medicine') | unique | listed }}"
taken: >-
  Thank you. I've noted {{ 'your' if doses[0].person == listener else doses[0].person ~ "'s" }}
  {{ say('medicines.these', doses=doses) }} as taken{{ ", so I'll skip that reminder" if doses[0].was_early }}.
refused: >-
  All right. I've noted the {{ say('medicines.these', doses=doses) }} as refused.
  If it's causing trouble, please speak to the doctor or pharmacist.
refusal: "{{ doses[0].person }} refused the {{ say('medicines.these', doses=doses) }}, as I was told at {{ now | clock }}."
missed: >-
  {{ dose.person }} may have missed the {{ dose.medicine }} that was due {{ dose.due | moment(now) }}.
  {{ 'I gave the reminder, and have no word that it was taken.' if was_asked else 'I was not able to give the reminder.' }}
twice: The {{ dose.medicine }} has been taken twice.
twice_over: "{{ say('medicines.entry', dose=dose, listener=listener, now=now) }} Has it been taken a second time?"
no_advice: I can't advise on medicines or doses. Please ask a pharmacist or doctor. If too much may have been taken, tell me and I'll call for help.
entry: >-
  {% set which = (dose.due | clock) ~ ' ' ~ dose.medicine ~ (' ' ~ (dose.due.date() | day(now.date())) if dose.due.date() != now.date() else '') %}
  {% set whose = 'your' if dose.person == listener else 'the' if dose.person == dose.told_by else dose.person ~ "'s" %}
  {% if dose.outcome in ('taken', 'refused') %}
  {{ 'You' if dose.told_by == listener and listener else dose.told_by or 'Someone' }} told me at {{ dose.told_at | clock }} that
  {{ whose }} {{ which }} was {{ dose.outcome }}{{ ' early' if dose.was_early and dose.outcome == 'taken' }}.
  {% else %}I have no word{{ ' yet' if dose.outcome == 'open' }} that {{ dose.person | you(listener) }} took the {{ which }}.{% endif %}
log: >-
  {% set untaken = doses | rejectattr('outcome', 'eq', 'taken') | list %}
  {% if doses | length > 3 %}
  I was told that {{ doses | length - untaken | length }} of {{ doses | length }} doses of {{ doses | map(attribute='medicine') | unique | listed }} were taken.
  {% endif %}
  {% for dose in (doses if doses | length <= 3 else untaken[-3:]) %}{{ say('medicines.entry', dose=dose, listener=listener, now=now) }} {% endfor %}
  {% if not doses %}I have no word of any such dose being taken.
  {{ 'The next ' ~ coming.medicine ~ ' is due ' ~ (coming.due | moment(now)) ~ '.' if coming }}{% endif %}
stopped: "{{ by or 'Someone' }} cancelled {{ one.to }}'s reminder for {{ one.medicine }}{{ ', for one day' if for_the_day }}."
