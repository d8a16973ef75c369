again_danger: "{{ person ~ ', «brauchst du|brauchen Sie»' if person else '«Brauchst du|Brauchen Sie»' }} Hilfe? Wenn ich keine Antwort bekomme, hole ich welche."
glad: [Da bin ich froh., "Gut, das freut mich."]
despair: >-
  Es tut mir sehr leid, dass es «dir|Ihnen» so geht{{ ', ' ~ person if person }}. Gut, dass «du es gesagt hast|Sie es gesagt haben».
  {{ "Das ist zu wichtig, als dass ich es ganz für mich behalten könnte." if is_private }}
  Ich bitte {{ carers | listed('oder') or 'jemanden' }}, sich zu melden, und ich kann jederzeit Hilfe holen.
  «Denkst du daran, dir etwas anzutun oder dir|Denken Sie daran, sich etwas anzutun oder sich» das Leben zu nehmen?
again_despair: Ich bin noch da{{ ', ' ~ person if person }}. «Denkst du daran, dir|Denken Sie daran, sich» etwas anzutun? Wenn ich keine Antwort bekomme, hole ich Hilfe.
answered: >-
  Danke, dass «du mir das sagst. Du musst|Sie mir das sagen. Sie müssen» das nicht allein tragen.
  {{ say('care.told', sent=sent, carers=carers) if sent is not none }} {{ say('care.offer', carers=carers) }}
still_here: Das tut mir so leid. Ich bin bei «dir, und du bist|Ihnen, und Sie sind» wichtig. {{ say('care.offer', carers=carers) }}
offer: Soll ich {{ carers | listed('oder') or 'jemanden' }} bitten, «dich|Sie» jetzt anzurufen?
despair_notice: "{{ person or 'Jemand' }} klang um {{ now | clock }} sehr niedergeschlagen und verliert vielleicht die Hoffnung. Bitte heute noch melden."
wants_a_call: "{{ person or 'Jemand' }} ist sehr niedergeschlagen und hat um {{ now | clock }} um einen baldigen Anruf gebeten."
told: >-
  {% if sent %}Ich habe {{ carers | listed }} Bescheid gegeben.
  {% else %}Ich konnte {{ (carers | listed) ~ ' noch nicht' if carers else 'noch niemanden' }} erreichen und versuche es weiter.{% endif %}
worry: >-
  Das tut mir leid. {{ 'Ich gebe ' ~ (carers | listed) ~ ' Bescheid, außer «du bittest|Sie bitten» mich, es für mich zu behalten.' if carers else 'Das sollte jemand wissen.' }}
  Wenn «du jetzt Hilfe brauchst, sag|Sie jetzt Hilfe brauchen, sagen Sie» es einfach.
worry_kept: Das bleibt unter uns, aber «überleg|überlegen Sie» bitte, es jemandem zu erzählen. Wenn «du jetzt Hilfe brauchst, sag|Sie jetzt Hilfe brauchen, sagen Sie» es einfach.
worry_notice: "{{ person or 'Jemand' }} hat mir um {{ now | clock }} gesagt: {{ words | quoted }}"
stand_down: Ist der Notfall vorbei, sodass ich Entwarnung geben kann?
stood_down: "{{ 'Ich habe Entwarnung gegeben.' if sent else 'Ich konnte die Entwarnung noch nicht senden und versuche es weiter.' }}"
week: >-
  {% for one in incidents %}
  {{ one.at.date() | day(now.date()) | capitalised }} gab es {{ one.kind | kept('acc') | a }}{{ ', inzwischen mit Entwarnung' if one in stood_down }}: {{ one.text }}
  {% else %}{{ 'In der letzten Woche' if (now - since).days >= 7 else 'Heute' if since.date() == now.date() else 'Seit ' ~ (since.date() | day(now.date())).removeprefix('am ') }}
  gab es keinen Alarm{{ ' und keinen Hinweis' if is_whole }}.
  {% endfor %}
  {{ 'Insgesamt sind es ' ~ (incidents | length + more) ~ '.' if more }}
  {{ say('medicines.log', doses=doses, coming=none, listener=listener, now=now) if doses }}
  Mehr weiß ich nicht.
day_of: >-
  {% if seen %}Ich habe {{ person }} zuletzt {{ seen.last_time | moment(now) }} gesehen oder gehört.{% else %}Ich habe {{ person }} nicht gesehen.{% endif %}
  {% for dose in doses %}{{ say('medicines.entry', dose=dose, listener=none, now=now) }} {% endfor %}
summary: >-
  {% set alerts, concerns = kinds.count('alert'), kinds.count('concern') %}
  {{ people | join(' ') }}
  Heute gab es {{ ['keinen Alarm', 'einen Alarm'][alerts] if alerts < 2 else alerts ~ ' Alarme' }}
  und {{ ['keinen Hinweis', 'einen Hinweis'][concerns] if concerns < 2 else concerns ~ ' Hinweise' }}.
on_floor: "{{ person or 'Jemand' }} lag {{ room | inside }} auf dem Boden."
ask_fall: "{{ person ~ ', ich' if person else 'Ich' }} sehe, dass «du auf dem Boden liegst. Brauchst du|Sie auf dem Boden liegen. Brauchen Sie» Hilfe?"
again_fall: "{{ say('care.again_danger', person=person) }}"
