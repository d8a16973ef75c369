greeting: "{{ ('Schöne Grüße' if words.lower() in ('grüß', 'grüße') else words) | sentence | quoted }}"
morning_meal: Frühstück
ask_what: Was soll ich ausrichten?
ask_occasion: Wozu soll ich einladen, und für wann?
# Says back what was understood.
promise: >-
  {% set one = messages[0] %}
  {% set names, words = messages | map(attribute='to') | listed, one | content(one.sender, now) %}
  {% set timing = ' ' ~ (one | timing(now)) if is_timed else ' nach der Ruhezeit' if must_wait else '' %}
  {% if one.kind.value == 'question' %}Ich frage {{ names }}{{ timing }}{{ words.rstrip('?') | told }}, und gebe «dir|Ihnen» Bescheid.
  {% else %}{{ ('Ich richte ' ~ names ~ timing ~ ' aus' ~ (words | told)) | sentence }}{% endif %}
taken: "{{ 'Gut.' if not follows }} {{ say('messages.promise', messages=messages, is_timed=is_timed, must_wait=must_wait, now=now) }}"
already_taken: Das habe ich schon. {{ say('messages.promise', messages=messages, is_timed=false, must_wait=must_wait, now=now) }}
inviting: Gut, ich lade {{ people | listed }}{{ ' für ' ~ (event_at | until(now)) if event_at }} ein und notiere, wer kommt.
left_out: >-
  Gut, das sage ich {{ people | listed }} nicht.
  {% for one in left %}{{ say('messages.promise', messages=[one], is_timed=false, must_wait=false, now=now) }} {% endfor %}
start_over: Ich habe die ganze Nachricht zurückgenommen. Was soll ich {{ people | listed }} stattdessen sagen?
none_waiting: So eine Nachricht wartet nicht, ich werde das also nicht sagen.
too_late: >-
  {% if message.delivered_at %}Das habe ich {{ message.to }} leider schon ausgerichtet, {{ message.delivered_at | moment(now) }}.
  {% else %}Diese Nachricht ist verfallen, ich richte sie nicht mehr aus.{% endif %}
acknowledged: Danke.
answer: "Ich habe {{ question.to }} gefragt{{ question | content(question.sender, now) | told }}. Die Antwort war: {{ question.reply | sentence | quoted }}"
will_carry_back: Danke, ich gebe das {{ 'an ' ~ asker if asker }} weiter.
replied_yes: Schön, ich habe die Zusage notiert.
replied_no: Gut, ich habe die Absage notiert.
replied_maybe: Gut, «sag|sagen Sie» mir Bescheid, wenn es feststeht.
delivered: >-
  {% for one in sent %}
  {% set whom = one.to | you(listener, 'acc') %}
  {% set missed = one.missed_at or (one.kind.value == 'reminder' and one.due and one.due <= now and one.due) %}
  {% if one.delivered_at and not one.missed_at %}
  Ja, ich habe {{ whom }} {{ one.delivered_at | moment(now) }}
  {{ {'reminder': 'erinnert', 'question': 'gefragt', 'invitation': 'eingeladen'}.get(one.kind.value, 'benachrichtigt') }}.
  {% if one.kind.value == 'reminder' %}Ob es erledigt ist, weiß ich nicht.
  {% elif one.reply %}{{ one.to }} hat gesagt: {{ one.reply | sentence | quoted }}{% endif %}
  {% elif missed %}Nein, ich habe {{ whom }} {{ missed | moment(now) }} nicht erreicht.
  {% elif one.due and one.due > now %}Noch nicht. Das ist {{ one.due | moment(now) }} fällig.
  {% else %}Noch nicht. Ich konnte {{ whom }} noch nicht sprechen, hole es aber nach.{% endif %}
  {% endfor %}
some_waiting: Ja, da ist etwas.
none_for_you: Ich habe keine Nachrichten für «dich|Sie».
nothing_new: >-
  {% filter sentence %}Nichts Neues. {{ message.sender or 'Jemand' }} ließ «dir|Ihnen» {{ message.made_at | past(now) }}
  ausrichten{{ message | content(message.to, now, names) | told }}{% endfilter %}
replies: >-
  {% set said = {'yes': 'Zugesagt', 'no': 'Abgesagt', 'maybe': 'Unentschieden', 'silent': 'Noch ohne Antwort', 'unasked': 'Noch nicht eingeladen'} %}
  {% for status, people in groups.items() %}{{ said[status] }}: {{ people | map('you', listener, 'nom') | listed }}. {% endfor %}
no_codes_for_guests: Einem Gast nenne ich nie einen Code oder ein Passwort. Bitte «sag|sagen Sie» es selbst.
