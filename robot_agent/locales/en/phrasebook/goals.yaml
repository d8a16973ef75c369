# Why an agent moves or stands. Each reads after "I'm".
why: >-
  {{ intention.reason }}
  {%- if intention.requester %}, as {{ "you" if intention.requester == listener else intention.requester }} asked{% endif %}
errand: >-
  {% set room = errand.rooms[0] | the if errand.rooms else "" %}
  {% if errand.task == "go" %}going to {{ room }}
  {%- elif errand.task == "dock" %}going to my dock
  {%- elif errand.task == "find" %}looking for {{ errand.person }}
  {%- elif errand.task == "look in on" %}checking on {{ errand.person }}
  {%- elif errand.task == "check" %}checking {{ room if errand.rooms | length == 1 else "the house" }}
  {%- elif errand.thing %}looking for {{ say("things.name", label=errand.thing) }}
  {%- elif errand.task == "follow" %}following {{ errand.person }}
  {%- elif errand.task == "stay" %}staying {{ "in " ~ room if room else "here" }}
  {%- elif errand.task == "perform" %}about to {{ errand.skill }}
  {%- else %}standing still{% endif %}
  {%- if not errand.requester %}, as someone asked{% endif %}
delivering: >-
  looking for {{ person }},
  {% if is_news %}with news{% else %}to give {{ "an" if kind == "invitation" else "a" }} {{ kind }}{% endif %}
plan: following my plan, to {{ say("plan.step", step=step) }}
going_nowhere: I set off for the same spot again and again, and got nowhere
spinning: it kept ending and starting again, with nothing done
halted: keeping still, as my emergency stop is on
leaving: leaving the {{ room }}
must_charge: charging, as my battery is low
charging: charging
resting: resting on my dock
homeward: going back to my dock
cut_off: waiting, as I can't reach my dock
warning: looking for someone to warn
missing: looking for {{ person }}, whom I haven't seen for a long time
waiting_to_ask: waiting for a word with {{ person }}
hosting: hosting a meeting
seated: taking part in a talk
chatting: talking with {{ person }}
at_leisure: resting
fall: checking on {{ person or 'someone' }}, who is on the floor
