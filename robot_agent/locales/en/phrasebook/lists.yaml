usual: shopping
title: "{{ 'the' if not title[1] else 'your' if title[1] == listener else title[1] ~ \"'s\" }} {{ title[0] }} list"
describe: >-
  {% set where = 'the ' ~ act.named_list.name ~ ' list' %}{% set things = act.entries | listed or 'that' %}
  {% if act.intent == 'list.add' %}put {{ things }} on {{ where }}{% elif act.intent == 'list.create' %}start a list
  {% elif act.intent == 'list.clear' %}clear {{ where }}{% else %}take {{ things }} off {{ where }}{% endif %}
added: >-
  {% set where = say('lists.title', title=title, listener=listener) %}
  {% if added %}I've put {{ added | listed }} on {{ where }}.{% endif %}
  {% if had %}{{ 'It' if added else where | capitalised }} already has {{ had | listed }}.{% endif %}
started: "{{ \"I've started\" if added else 'I already have' }} {{ say('lists.title', title=title, listener=listener) }}."
taken: >-
  {% set where = say('lists.title', title=title, listener=listener) %}
  {% if gone %}I've {{ 'ticked' if act.intent == 'list.tick' else 'taken' }} {{ gone | map(attribute='words') | listed }} off {{ where }}.{% endif %}
  {% if missing %}I can't find {{ missing | listed('or') }} on {{ 'it' if gone else where }}.{% endif %}
which: >-
  I've taken nothing off, as that could be {% for one in entries %}{{ ' or ' if not loop.first }}{{ one.words }} on
  {{ say('lists.title', title=one.title, listener=listener) }}{% endfor %}. Please tell me again, with the one you mean.
read: >-
  {{ say('lists.title', title=title, listener=listener) | capitalised }} has {{ entries | map(attribute='words') | listed }}.
  {{ 'There are ' ~ more ~ ' more.' if more }}
has: >-
  {% set where = say('lists.title', title=title, listener=listener) %}
  {% if entries %}Yes, {{ where }} has {{ entries | map(attribute='words') | listed }}.
  {% else %}No, {{ where }} doesn't have {{ asked | listed('or') }}.{% endif %}
titles: >-
  {% set names = [] %}{% for one in entries %}{% set _ = names.append(say('lists.title', title=one.title, listener=listener)) %}{% endfor %}
  {{ 'I have ' ~ (names | listed) if names else 'I have no lists for you' }}.
empty: There is nothing on {{ say('lists.title', title=title, listener=listener) }}.
confirm_clear: >-
  {{ say('lists.title', title=title, listener=listener) | capitalised }} has {{ count }} thing{{ 's' if count > 1 }} on it. Shall I clear it?
cleared: I've cleared {{ say('lists.title', title=title, listener=listener) }}.
ask_name: What shall I call the list?
ask_what_to_add: What shall I put on {{ say('lists.title', title=title, listener=listener) }}?
ask_what_to_take: What shall I take off?
too_long: That's too long for a list. Could you say it in a few words?
full: My lists are full. Please clear one first.
