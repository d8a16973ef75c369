greeting: "{{ words | greeting }}"
morning_meal: breakfast
ask_what: What shall I say?
ask_occasion: What shall I invite them to, and when?
# Says back what was understood.
promise: >-
  {% set one = messages[0] %}
  {% set names, words = messages | map(attribute='to') | listed, one | content(one.sender, now) %}
  {% set timing = ' ' ~ (one | timing(now)) if is_timed else ' once the quiet hours are over' if must_wait else '' %}
  {% if one.kind.value == 'question' %}I'll ask {{ names }}{{ timing }} {{ words.rstrip('?') }}, and let you know.
  {% else %}{{ ("I'll tell " ~ names ~ timing ~ ' ' ~ (words | told)) | sentence }}{% endif %}
taken: "{{ 'Then' if follows else 'All right,' }} {{ say('messages.promise', messages=messages, is_timed=is_timed, must_wait=must_wait, now=now) }}"
already_taken: I have that one already. {{ say('messages.promise', messages=messages, is_timed=false, must_wait=must_wait, now=now) }}
inviting: All right, I'll invite {{ people | listed }}{{ ' for ' ~ (event_at | until(now)) if event_at }}, and note who is coming.
left_out: >-
  All right, I won't say that to {{ people | listed }}.
  {% for one in left %}{{ say('messages.promise', messages=[one], is_timed=false, must_wait=false, now=now) }} {% endfor %}
start_over: I've taken the whole message back. What shall I tell {{ people | listed }} instead?
none_waiting: I have no such message waiting, so I won't be saying that.
too_late: >-
  {% if message.delivered_at %}I'm sorry, I already gave {{ message.to }} that message, {{ message.delivered_at | moment(now) }}.
  {% else %}That message has lapsed, so I won't be giving it.{% endif %}
acknowledged: Thank you.
answer: I asked {{ question.to }} {{ question | content(question.sender, now) }}. The answer was{{ ':' }} “{{ question.reply | sentence }}”
will_carry_back: Thank you, I'll tell {{ asker or 'them' }}.
replied_yes: Lovely, I've noted that you're coming.
replied_no: All right, I've noted that you can't come.
replied_maybe: All right, tell me when you know.
delivered: >-
  {% for one in sent %}
  {% set whom = one.to | you(listener) %}
  {% set missed = one.missed_at or (one.kind.value == 'reminder' and one.due and one.due <= now and one.due) %}
  {% if one.delivered_at and not one.missed_at %}
  Yes, I {{ {'reminder': 'reminded', 'question': 'asked', 'invitation': 'invited'}.get(one.kind.value, 'told') }}
  {{ whom }} {{ one.delivered_at | moment(now) }}.
  {% if one.kind.value == 'reminder' %}I can't say whether it was done.
  {% elif one.reply %}{{ one.to }} said: “{{ one.reply | sentence }}”{% endif %}
  {% elif missed %}No, I missed {{ whom }} when it was due {{ missed | moment(now) }}.
  {% elif one.due and one.due > now %}Not yet. It's due {{ one.due | moment(now) }}.
  {% else %}Not yet. I haven't been able to speak to {{ whom }}, but I will.{% endif %}
  {% endfor %}
some_waiting: Yes, there is something.
none_for_you: I have no messages for you.
nothing_new: >-
  Nothing new. {{ message.sender or 'Someone' }} asked me {{ message.made_at | past(now) }}
  to tell you {{ message | content(message.to, now, names) | linked }}.
replies: >-
  {% set said = {'yes': 'said yes', 'no': 'said no', 'maybe': "didn't say yes or no", 'silent': "didn't reply yet", 'unasked': "didn't get the invitation yet"} %}
  {% for status, people in groups.items() %}{{ ((people | map('you', listener) | listed) ~ ' ' ~ said[status]) | sentence }} {% endfor %}
no_codes_for_guests: I'm sorry, I never tell a visitor a code or a password. Please tell them yourself.
