again_danger: "{{ person ~ ', do' if person else 'Do' }} you need help? If you don't answer, I'll call for it."
glad: ["I'm glad to hear it.", "Good, I'm glad."]
despair: >-
  I'm so sorry that you feel like this{{ ', ' ~ person if person }}, and I'm glad you said it.
  {{ "It matters too much for me to keep it wholly to myself." if is_private }}
  I'm going to ask {{ carers | listed('or') or 'someone' }} to get in touch, and I can call for help at any time.
  Are you thinking of hurting yourself, or of ending your life?
again_despair: I'm still here{{ ', ' ~ person if person }}. Are you thinking of hurting yourself? If you don't answer, I'll call for help.
answered: >-
  Thank you for telling me. You don't have to bear this alone.
  {{ say('care.told', sent=sent, carers=carers) if sent is not none }} {{ say('care.offer', carers=carers) }}
still_here: I'm so sorry. I'm here with you, and you matter. {{ say('care.offer', carers=carers) }}
offer: Would you like me to ask {{ carers | listed('or') or 'someone' }} to call you now?
despair_notice: "{{ person or 'Someone' }} sounded very low at {{ now | clock }}, and may be losing hope. Please get in touch today."
wants_a_call: "{{ person or 'Someone' }} is very low, and asked at {{ now | clock }} for a call as soon as you can."
told: >-
  {% if sent %}I've sent word{{ ' to ' ~ (carers | listed) if carers }}.
  {% else %}I couldn't get word {{ 'to ' ~ (carers | listed) if carers else 'out' }} yet, and I'll keep trying.{% endif %}
worry: >-
  I'm sorry to hear that. {{ "I'll let " ~ (carers | listed) ~ ' know, unless you ask me to keep it private.' if carers else "It's worth someone knowing." }}
  If you need help now, just say so.
worry_kept: I'll keep that between us, but please think about telling someone. If you need help now, just say so.
worry_notice: "{{ person or 'Someone' }} told me at {{ now | clock }}: “{{ words }}”"
stand_down: Is the emergency over, so that I can send an all-clear?
stood_down: "{{ \"I've sent word that all is well.\" if sent else \"I couldn't send the all-clear yet, and I'll keep trying.\" }}"
week: >-
  {% for one in incidents %}
  {{ one.at.date() | day(now.date()) | capitalised }} I raised {{ one.kind | a }}{{ ', since stood down' if one in stood_down }}: {{ one.text }}
  {% else %}I've raised no {{ 'alert or concern' if is_whole else 'alert' }}
  {{ 'in the last week' if (now - since).days >= 7 else 'today' if since.date() == now.date() else 'since ' ~ (since.date() | day(now.date()) | replace('on ', '')) }}.
  {% endfor %}
  {{ 'There is more: ' ~ (incidents | length + more) ~ ' in all.' if more }}
  {{ say('medicines.log', doses=doses, coming=none, listener=listener, now=now) if doses }}
  That's all I know of.
day_of: >-
  {% if seen %}I last saw or heard {{ person }} {{ seen.last_time | moment(now) }}.{% else %}I have not seen {{ person }}.{% endif %}
  {% for dose in doses %}{{ say('medicines.entry', dose=dose, listener=none, now=now) }} {% endfor %}
summary: >-
  {% set alerts, concerns = kinds.count('alert'), kinds.count('concern') %}
  {{ people | join(' ') }}
  Today I raised {{ alerts or 'no' }} alert{{ 's' if alerts != 1 }} and {{ concerns or 'no' }} concern{{ 's' if concerns != 1 }}.
on_floor: "{{ person or 'Someone' }} was lying on the floor in the {{ room }}."
ask_fall: "{{ person ~ ', I' if person else 'I' }} can see that you're on the floor. Do you need help?"
again_fall: "{{ say('care.again_danger', person=person) }}"
