promise: "{{ 'Then' if follows else 'All right,' }} I'll {{ deed }}{{ ' ' ~ (starts | moment(now)) if starts }}."
going: >-
  {% if follows or starts %}{{ say('errands.promise', deed='go to the ' ~ room, follows=follows, starts=starts, now=now) }}
  {% else %}All right, I'm going to the {{ room }}.{% endif %}
docking: >-
  {% if follows or starts %}{{ say('errands.promise', deed='go to my dock', follows=follows, starts=starts, now=now) }}
  {% else %}All right, I'm going to my dock.{% endif %}
looking: "{{ say('errands.promise', deed='look for ' ~ person, follows=follows, starts=starts, now=now) }}"
following: "{{ say('errands.promise', deed='follow ' ~ (person | you(listener)), follows=follows, starts=starts, now=now) }}"
checking: "{{ say('errands.promise', deed='check the ' ~ (room or 'house') ~ ' and come back', follows=follows, starts=starts, now=now) }}"
staying: "{{ say('errands.promise', deed='stay in the ' ~ room if room else 'come back here' if comes and (follows or starts) else 'stay here', follows=follows, starts=starts, now=now) }}"
docked: "{{ \"Then I'll go to my dock.\" if follows else \"I'm on my dock, and I'll stay here.\" }}"
stopped: I've stopped.
occupied: The {{ room }} is occupied, so I'll wait outside it.
right_here: "{{ person }} is right here in the {{ room }}."
asked_to_find: "{{ asker }} asked me to {{ 'look in on' if checks else 'find' }} {{ person }}."
where_is: Where is {{ words }}?
is_it: Is the {{ thing }} {{ state }}?
not_for_guests: I'm sorry, I only do that for people who live here.
keeping_out: "I can't: I've been told to keep out of the {{ room }}."
cannot_find: I don't know where that is, and I wouldn't know it if I saw it.
cannot_follow: I'm sorry, I can only follow someone whom I recognise.
cannot_check: I can't check that. I can look for people in a room{{ ', and I know of ' ~ (things | map('the') | listed) if things }}.
not_repeatedly: I'm sorry, I can't run an errand over and over. I can do it once, or give a reminder each time.
plugged_in: I can't move while I'm plugged in. Please unplug me, and ask me again.
halted: "I can't move: my emergency stop is on."
must_charge: I can't just now. My battery is low, and I have to charge first.
no_arms: "I'm sorry, I can't do that: I have no arms."
