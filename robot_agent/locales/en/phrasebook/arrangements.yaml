# What residents arrange between them.
wish: "{{ (\"I'm going to \" ~ aim if aim != text else text) | sentence }}"
come: Would you like to come?
come_along: Would you like to come with me?
lend_a_hand: Could you lend me a hand?
setting_up_wanted: I could do with a hand setting up in the {{ room }} {{ start | moment(now) }}.
message: "{{ asker }} asked me to tell you: “{{ what }}”"

where_and_when: Where and when?
will_help: Yes, of course.
will_come: Yes, I'd love to come.
going_already: Yes, I'm going already.
busy: "Sorry, I can't: I'll be {{ say('resident.activity', activity=activity) }}."
will_do: All right, I will.
cannot: Sorry, I can't.
pleased: Lovely.
disappointed: A pity.

# Each of these reads after "I'll be".
gathering: hosting
favour: getting some help
engagement: busy
setting_up: setting up
helping: helping {{ asker }}
joining: joining {{ asker }}
seeing_to: seeing to the {{ thing }}
waiting_for: waiting for {{ asker }}

promised: >-
  Change of plan: {{ activity.start | moment(now) }} I'll be {{ say("resident.activity", activity=activity) }},
  {{ {"wish": "as I wished", "guests": "for my guests", "agreement": "as I agreed"}[cause] }}.
declined: "I won't be {{ occasion }} {{ start | moment(now) }}: I'll be {{ say('resident.activity', activity=activity) }}."
errand: "Change of plan: I'll be {{ say('resident.activity', activity=activity) }}, as {{ asker }} asked."
