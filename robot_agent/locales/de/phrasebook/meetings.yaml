not_for_guests: Besprechungen leite ich leider nur für die, die hier wohnen.
gladly: Gern.
set: Gut, {{ starts | moment(now) }}, hier.
called_off: Gut, die Besprechung fällt aus.
none_held: Gerade läuft keine Besprechung.
passed: In Ordnung.
summons: "{{ room | inside | capitalised }} ist jetzt eine Besprechung. Bitte dazukommen."
fetching: Ich hole erst {{ people | listed }}.
opening: >-
  Die Besprechung ist eröffnet.
  {% if topic %}{{ ('Es geht um ' ~ topic[5:] if topic.startswith('über ') else 'Das Thema: ' ~ topic.removeprefix('zum Thema ')) | sentence }}{% endif %}
  Alle kommen an die Reihe. {{ say("meetings.call_on", speaker=speaker) }}
call_on: "{{ speaker }} hat das Wort. Was gibt es zu sagen?"
thank_and_call_on: Danke. {{ say("meetings.call_on", speaker=speaker) }}
summary: >-
  Ich fasse zusammen. {% for memory in said %} {{ memory | minuted(most_chars) }}{% endfor %}
  {% if silent %}{{ silent | listed }} {{ 'hatte' if silent | length == 1 else 'hatten' }} nichts hinzuzufügen.{% endif %}
  {% if withholds %}Den Rest wiederhole ich nicht vor allen.{% endif %}
