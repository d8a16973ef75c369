lapse: >-
  I usually see {{ routine.person }} at about {{ routine.start | clock }}, but on {{ today.strftime("%A") }}
  {{ today.day }} {{ today.strftime("%B") }} I had not by {{ by | clock }}.
unseen: I haven't seen {{ person }} since {{ (seen.last_time | moment(now)).removeprefix("at ").removeprefix("on ") }}
question: "{{ say('welfare.unseen', person=person, seen=seen, now=now) }}. Is all well?"
finding: "{{ say('reports.why_not', result=result) | sentence }}"
alert: >-
  {{ say("welfare.unseen", person=person, seen=seen, now=now) }}, in the {{ seen.room }}, and I have searched the house.
  {{ finding }}
