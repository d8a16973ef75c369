usual: Einkaufsliste
# In the nominative and the accusative; with `is_dative`, in that.
title: >-
  {% set is_dative = is_dative | default(false) %}
  {{ ('der' if is_dative else 'die') if not title[1] else title[1] | whose(listener, 'er' if is_dative else 'e') }} {{ title[0] | list_name }}
describe: >-
  {% set name = act.named_list.name | list_name %}{% set things = act.entries | listed or 'das' %}
  {% if act.intent == 'list.add' %}{{ things }} auf die {{ name }} setzen{% elif act.intent == 'list.create' %}eine Liste anlegen
  {% elif act.intent == 'list.clear' %}die {{ name }} leeren{% else %}{{ things }} von der {{ name }} streichen{% endif %}
added: >-
  {% if added %}Ich habe {{ added | listed }} auf {{ say('lists.title', title=title, listener=listener) }} gesetzt.{% endif %}
  {% if had %}Schon auf {{ say('lists.title', title=title, listener=listener, is_dative=true) }}: {{ had | listed }}.{% endif %}
started: "Ich habe {{ say('lists.title', title=title, listener=listener) }} {{ 'angelegt' if added else 'schon' }}."
taken: >-
  {% set where = say('lists.title', title=title, listener=listener, is_dative=true) %}
  {% if gone %}Ich habe {{ gone | map(attribute='words') | listed }} {{ 'auf ' ~ where ~ ' abgehakt' if act.intent == 'list.tick' else 'von ' ~ where ~ ' gestrichen' }}.{% endif %}
  {% if missing %}Ich finde {{ missing | listed }} nicht auf {{ where }}.{% endif %}
which: >-
  Ich habe nichts gestrichen, denn gemeint sein könnte {% for one in entries %}{{ ' oder ' if not loop.first }}{{ one.words }} auf
  {{ say('lists.title', title=one.title, listener=listener, is_dative=true) }}{% endfor %}. Bitte noch einmal genauer.
read: >-
  Auf {{ say('lists.title', title=title, listener=listener, is_dative=true) }} steht: {{ entries | map(attribute='words') | listed }}.
  {{ 'Dazu kommen noch ' ~ more ~ '.' if more }}
has: >-
  {% set where = say('lists.title', title=title, listener=listener, is_dative=true) %}
  {% if entries %}Ja, auf {{ where }} steht: {{ entries | map(attribute='words') | listed }}.
  {% else %}Nein, ich finde {{ asked | listed }} nicht auf {{ where }}.{% endif %}
titles: >-
  {% set names = [] %}{% for one in entries %}{% set _ = names.append(say('lists.title', title=one.title, listener=listener)) %}{% endfor %}
  {{ 'Ich habe ' ~ (names | listed) if names else 'Ich habe keine Listen für «dich|Sie»' }}.
empty: Auf {{ say('lists.title', title=title, listener=listener, is_dative=true) }} steht nichts.
confirm_clear: >-
  {{ say('lists.title', title=title, listener=listener) | capitalised }} hat {{ 'einen Eintrag' if count == 1 else count ~ ' Einträge' }}. Soll ich sie leeren?
cleared: Ich habe {{ say('lists.title', title=title, listener=listener) }} geleert.
ask_name: Wie soll die Liste heißen?
ask_what_to_add: Was soll ich auf {{ say('lists.title', title=title, listener=listener) }} setzen?
ask_what_to_take: Was soll ich streichen?
too_long: Das ist zu lang für eine Liste. Geht es in wenigen Worten?
full: Meine Listen sind voll. Bitte «leere|leeren Sie» erst eine.
