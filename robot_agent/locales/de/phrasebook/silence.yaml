# Looking in on someone who has stayed too long in a room, or has not got up.
passing: horche an der Tür, ob {{ room | inside }} alles in Ordnung ist
looking_in: "{{ 'sehe nach ' ~ worry.person if worry.person else 'sehe nach, wer ' ~ (worry.room | inside) ~ ' ist' }}"
ask: >-
  {{ worry.person or "Hallo" }}, ist {{ worry.room | inside }} alles in Ordnung? «Ruf|Rufen Sie» „Hilfe“, wenn «du welche brauchst|Sie welche brauchen».
ask_again: "{{ worry.person or 'Hallo' }}, «hörst du|hören Sie» mich? Wenn ich nichts höre, hole ich Hilfe."
calling: Ich höre keine Antwort, deshalb hole ich Hilfe.
event: >-
  {% set since = worry.since | until(now) %}
  {% if worry.grounds == "sensed" %}Jemand ist seit {{ since }} oder länger {{ worry.room | inside }}, viel länger als sonst.
  Es ist {{ "wahrscheinlich" if worry.person else "vielleicht" }} {{ worry.people | listed("oder") }}.
  {% elif worry.grounds == "seen" %}Ich habe {{ worry.person }} zuletzt {{ worry.room | inside }} gesehen, und seit {{ since }} nicht mehr.
  {% else %}Nichts deutet darauf hin, dass {{ worry.person }} heute aufgestanden ist, und ich kann nicht {{ worry.room | into }} sehen.{% endif %}
  {{ "Ich habe gerufen und keine Antwort gehört." if was_asked else "Ich bin nicht bis zur Tür gekommen, um zu fragen." }}
plea: "{{ event }} Bitte nachsehen."
watching: halte {{ room | inside }} Wache
