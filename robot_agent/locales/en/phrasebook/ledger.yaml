full: I'm holding too many reminders and messages already. Please cancel some first.
none_to_cancel: I have no such reminder or message to cancel.
silenced: All right.
name: >-
  {% if one.kind.value != 'reminder' %}the {{ one.kind.value }} for {{ one.to }}
  {% if with_words %}{{ one | content(listener, now) | told }}{% endif %}
  {% else %}the {{ (one.length | duration(true)) ~ ' ' if one.length and not one.what }}{{ one.form }}
  {{ one | content(listener, now) | purpose if one.form == 'timer' else one | content(listener, now) | linked }}
  {% if one.due and one.form != 'timer' and (with_words or not one.what) %}{{ one.due | moment(now) }}{% endif %}{% endif %}
which: >-
  {% set names = [] %}
  {% for one in choices %}{{ names.append(say('ledger.name', one=one, listener=listener, now=now, with_words=true)) or '' }}{% endfor %}
  Which one{{ ': ' ~ (names | listed('or')) if names }}?
cancelled: >-
  {% set names = [] %}
  {% for one in cancelled %}{{ names.append(say('ledger.name', one=one, listener=listener, now=now, with_words=false)) or '' }}{% endfor %}
  I've cancelled {{ names | unique | listed or 'it' }}{{ ', for that day only' if for_the_day }}.
