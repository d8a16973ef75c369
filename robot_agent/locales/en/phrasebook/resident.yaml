stranger: Someone
now: now

greeting: >-
  {{ say("initiative.greeting", person=person, now=now) }} {% if own_name %}I'm {{ own_name }}.{% endif %}
not_now: Let's talk later, {{ person }}.
goodbye: Goodbye, {{ person }}.
taking_leave: See you later, {{ person }}.
old_friend: I have known {{ person }} for a long time.
met: I met {{ person }} in the {{ room }} on {{ say("plan.weekday", day=now) }}.

news:
  - "By the way: {{ words | continued }} {{ question }}"
  - "Guess what: {{ words | continued }} {{ question }}"
  - "Listen: {{ words | continued }} {{ question }}"
# Each has too few words to be taken for news itself.
surprise: [I didn't know., I see., Fancy that., "Well, well."]
known_already: So I hear.
will_not_tell: I won't tell.
told: "{{ text | stated | sentence }}"
own_news: "{{ memory.text | redated(memory.time.date(), today) }}"
hearsay: "{{ memory.text | redated(memory.time.date(), today) | spoken_of(teller) | sentence }}"
gist: "{{ text | stated | spoken_of(teller) }}"
any_news: Any news?
remind_me: Please remind me {{ at | moment(now) }} to go to the {{ room }}.

how: Well, thanks.
self: I'm {{ persona.name }}, {{ persona.about.rstrip(".") }}.
opinion: "{{ memory | retold(listener, now) }}"
pass: I pass.
not_met: No, I haven't met {{ person }}.
knows: "Yes. {{ met.text }} {% for memory in more %}{{ memory | retold(listener, now) }}{% endfor %}"
decided: On {{ say("plan.weekday", day=plan.time) }} I decided this. {{ plan.text }}

activity: "{{ activity.doing }} in the {{ activity.room }}"
day: >-
  Plan for {{ say("plan.weekday", day=day) }}: {% for activity in activities %}
  {{- say("resident.activity", activity=activity) }} from {{ activity.start | clock }}
  {{- " and " if loop.revindex == 2 else "" if loop.last else ", " }}{% else %}nothing{% endfor %}.
plans: >-
  {% for activity in activities %}{{ "I'll be " if loop.first }}
  {{- say("resident.activity", activity=activity) }} {{ activity.start | moment(now) if activity.start > now else "for now" }}
  {{- " and " if loop.revindex == 2 else "." if loop.last else ", " }}{% else %}I have nothing planned.{% endfor %}
