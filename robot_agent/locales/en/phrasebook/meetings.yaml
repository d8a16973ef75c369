not_for_guests: I'm sorry, I only host meetings for people who live here.
gladly: Gladly.
set: All right, here {{ starts | moment(now) }}.
called_off: All right, the meeting is off.
none_held: There is no meeting just now.
passed: All right.
summons: There is a meeting in the {{ room }} now. Please come.
fetching: I'll fetch {{ people | listed }} first.
opening: >-
  {% set subject = topic.removeprefix("on ").removeprefix("over ").removeprefix("to discuss ").removeprefix("to talk about ") %}
  This meeting is {% if not subject %}open{% else %}
  {%- if not subject.startswith(("to ", "about ")) %}about {% endif %}{{ subject }}{% endif %}.
  Everyone gets a turn. {{ say("meetings.call_on", speaker=speaker) }}
call_on: "{{ speaker }}, what would you like to say?"
thank_and_call_on: Thank you. {{ say("meetings.call_on", speaker=speaker) }}
summary: >-
  To sum up. {% for memory in said %} {{ memory | minuted(most_chars) }}{% endfor %}
  {% if silent %}{{ silent | listed }} had nothing to add.{% endif %}
  {% if withholds %}The rest I won't repeat in company.{% endif %}
