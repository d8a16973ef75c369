heard: >-
  {% if cause.startswith('silent') %}I haven't heard from you{{ ', ' ~ person if person }}, so I'm calling for help now.
  {% else %}I hear you{{ ', ' ~ person if person }}.
  {{ "I can't keep that to myself, as you may be in danger." if is_private }} I'm calling for help now.{% endif %}
  {{ "You're not alone, and I'm staying with you." if cause == 'self_harm' }}
again: I'm here{{ ', ' ~ person if person }}. {{ "I've sent an alert." if sent else "I'm still trying to reach someone." }}
event: >-
  {{ person or 'Someone' }}
  {% if cause == 'called' %}called for help in the {{ room }} at {{ now | clock }}.
  {% elif cause == 'self_harm' %}needs someone with them now, in the {{ room }}. They may not be safe alone.
  {% elif cause == 'fall' %}is on the floor in the {{ room }}, and at {{ now | clock }} needs help.
  {% elif cause == 'silent_after_fall' %}is lying on the floor in the {{ room }}, and at {{ now | clock }} has not answered me twice.
  {% elif cause == 'silent_after_despair' %}sounded desperate, and at {{ now | clock }} has not answered me twice. I am in the {{ room }}.
  {% else %}may need help in the {{ room }}, and at {{ now | clock }} has not answered me twice.{% endif %}
alert: >-
  {{ event }}
  {% if words %}They said: “{{ words }}”{% elif kind %}It sounded like {{ say('emergency.' ~ kind) }}.{% endif %}
reported: "Reported at {{ now | clock }}: {{ text | sentence }}"
seen: >-
  {% if is_theirs %}I've been told that you may be hurt, and I'm calling for help. Are you all right?
  {% else %}{{ text | sentence }} I'm calling for help. Please go and see.{% endif %}
outcome: >-
  {% if sent %}I've sent an alert, but I can't tell whether anyone has seen it yet.
  {% else %}I couldn't reach anyone outside, and I'll keep trying.{% endif %}
  {% if fetches %}I'll look for someone at home, and come back.
  {% elif sent %}I'll stay with you.
  {% else %}Please use a phone if you can.{% endif %}
plea: "{{ event }} Please go now."
over: >-
  All clear: {{ person or 'someone whom I did not recognise' }} told me at {{ now | clock }} that all is well.
  I have only their word for it.
# The kinds in likenesses/dangers.yaml.
breath: trouble getting their breath
chest: chest pain or heart trouble
stroke: signs of a stroke
bleeding: bleeding
fall: a fall
collapse: a collapse
choking: choking
poison: poisoning
overdose: too much medicine
confusion: sudden confusion
self_harm: a risk of self-harm
fire: a fire
gas: gas
intruder: an intruder
