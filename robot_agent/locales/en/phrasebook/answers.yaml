lead: "{{ words | sentence }}"
claim: "{{ claim | capitalised }}, {{ source | continued }}."
worded: "{{ claim | sentence }} That's from {% for source in sources %}{{ 'and ' if not loop.first }}what {{ source | continued }} {% endfor %}."
heading: "About the {{ subject }}:"
in_reply: "I asked “{{ asked }}” and {{ source | continued }}: “{{ words | sentence }}”"
several: "{{ entries | listed | sentence }}"
count: "I know of {{ entries | length }}: {{ entries | listed }}."
tellers: "{% filter sentence %}{{ tellers | map('default', 'someone', true) | map('you', listener) | listed }} told me so{% endfilter %}"
"yes": Yes.
"no": No.
probably: Probably.
probably_not: Probably not.
date: >-
  {% if not period %}around {{ said_on.day }} {{ said_on.strftime("%B %Y") }}
  {% elif period.first == period.last %}on {{ period.first.day }} {{ period.first.strftime("%B %Y") }}
  {% elif (period.last - period.first).days > 300 %}in {{ period.first.year }}
  {% elif (period.last - period.first).days > 20 %}in {{ period.first.strftime("%B %Y") }}
  {% else %}in the week of {{ period.first.day }} {{ period.first.strftime("%B %Y") }}{% endif %}
general: "This is general knowledge, not something I've heard here: {{ text | sentence }}"
