verbatim: "{{ text }}"
attending: talking
withheld: I'd rather not say just now.
not_caught: Sorry, I didn't catch that. Could you say it again?
not_understood:
  - Sorry, I didn't follow that. What would you like me to do?
  - Sorry, I'm not sure what you mean. Could you put it another way?
too_long: That was too much for me at once. Please tell me in shorter parts.
not_aloud: All right. I won't say it back, as it may hold a code and a visitor could hear.
not_aloud_asking: That may hold a code, and a visitor could hear. Please ask me again when we're alone.
need_help: Do you need me to call for help?
forbidden: ["All right, I won't.", "Understood, I won't."]
unsure: Do you want me to {{ say('acts.describe', act=act) }}?
reported: I'd rather have that from you. Shall I {{ say('acts.describe', act=act) }}?
condition: I have no way to tell {{ condition | turned }}. Shall I {{ say('acts.describe', act=act) }} anyway?
unread: I can't tell when “{{ words }}” is. Shall I {{ say('acts.describe', act=act) }} now?
only_now: I can't do that at a set time. Shall I {{ say('acts.describe', act=act) }} now?
let_go: >-
  {% if act.act == 'forget' %}All right, I'll keep it.{% elif act.act == 'help' %}All right.
  {% else %}All right, never mind.{% endif %}
dropped: >-
  {% if act.act == 'remind' %}I haven't set that {{ act.form }}, as I don't have all of it.
  {% elif act.act == 'relay' %}I haven't taken that message, as I don't have all of it.
  {% else %}I've left the other request, as I don't have all of it.{% endif %}
no_help_from_afar: That sounds like an emergency, and I can't call for help from here. Please call someone now.
