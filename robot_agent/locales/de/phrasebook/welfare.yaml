lapse: >-
  Meist sehe ich {{ routine.person }} gegen {{ routine.start | clock }}, aber am {{ today | weekday }}, dem {{ today | date }}, bis {{ by | clock }} noch nicht.
unseen: Ich habe {{ person }} seit {{ seen.last_time | until(now) }} nicht gesehen
question: "{{ say('welfare.unseen', person=person, seen=seen, now=now) }}. Ist alles in Ordnung?"
finding: "{{ say('reports.why_not', result=result) | sentence }}"
alert: >-
  {{ say("welfare.unseen", person=person, seen=seen, now=now) }}, zuletzt {{ seen.room | inside }}, und ich habe das Haus abgesucht.
  {{ finding }}
