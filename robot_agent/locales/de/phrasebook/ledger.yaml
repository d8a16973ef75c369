full: Ich habe schon zu viele Erinnerungen und Nachrichten. Bitte «lösch|löschen Sie» erst einige.
none_to_cancel: So eine Erinnerung oder Nachricht habe ich nicht.
silenced: In Ordnung.
# In the accusative.
name: >-
  {% set words = one | content(listener, now) %}
  {% if one.kind.value != 'reminder' %}{{ one.kind.value | kept('acc') }} an {{ one.to }}{{ words | told if with_words }}
  {% else %}{{ one.form | kept('acc') }}
  {% if one.due and one.form != 'timer' and (with_words or not one.what) %}{{ one.due | moment(now) }}{% endif %}
  {{ 'über ' ~ (one.length | duration) if one.length and not words else words | purpose if one.form == 'timer' else words | linked if one.form == 'reminder' else words | quoted if words }}{% endif %}
which: >-
  {% set names = [] %}
  {% for one in choices %}{{ names.append(say('ledger.name', one=one, listener=listener, now=now, with_words=true)) or '' }}{% endfor %}
  Was davon «meinst du|meinen Sie»{{ ': ' ~ (names | join(', oder ')) if names }}?
cancelled: >-
  {% set names = [] %}
  {% for one in cancelled %}{{ names.append(say('ledger.name', one=one, listener=listener, now=now, with_words=false)) or '' }}{% endfor %}
  {% if names %}Gelöscht habe ich {{ 'nur für diesen Tag' if for_the_day }} {{ names | unique | listed }}.{% else %}Ich habe es gelöscht.{% endif %}
