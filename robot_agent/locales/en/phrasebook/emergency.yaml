heard: I hear you{% if person %}, {{ person }}{% endif %}. I'm calling for help now.
again: I'm here{% if person %}, {{ person }}{% endif %}. I've sent an alert.
event: "{{ person or 'Someone' }} called for help in the {{ room }} at {{ now | clock }}."
outcome: >-
  {% if sent %}I've sent an alert, but I can't tell whether anyone has seen it yet.
  {% else %}I couldn't reach anyone outside.{% endif %}
  {% if fetches %}I'll look for someone at home, and come back.
  {% elif sent %}I'll stay with you.
  {% else %}Please use a phone if you can.{% endif %}
plea: "{{ event }} Please go now."
