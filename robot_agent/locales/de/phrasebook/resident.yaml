stranger: Jemand
now: jetzt

greeting: >-
  {{ say("initiative.greeting", person=person, now=now) }} {% if own_name %}Ich bin {{ own_name }}.{% endif %}
not_now: Reden wir später, {{ person }}.
goodbye: Auf Wiedersehen, {{ person }}.
taking_leave: Bis später, {{ person }}.
old_friend: Ich kenne {{ person }} schon lange.
met: Ich habe {{ person }} am {{ now | weekday }} {{ room | inside }} kennengelernt.

news:
  - "Übrigens: {{ words }} {{ question }}"
  - "Ach ja: {{ words }} {{ question }}"
# Each has too few words to be taken for news itself.
surprise: [Ach was., Aha., Na so was., Tatsächlich.]
known_already: Ich weiß.
will_not_tell: Ich schweige.
told: "{{ text | stated | sentence }}"
own_news: "{{ memory.text }}"
hearsay: "{{ teller }} sagte: {{ memory.text | sentence | quoted }}"
gist: "{{ teller }}: {{ text | stated }}"
any_news: Was gibt es Neues?
remind_me: Erinnere mich bitte {{ at | moment(now) }} daran, {{ room | into }} zu gehen.

how: Gut, danke.
self: Ich bin {{ persona.name }}, {{ persona.about.rstrip(".") }}.
opinion: "{{ memory | retold(listener, now) }}"
pass: Ich passe.
not_met: Nein, {{ person }} kenne ich nicht.
knows: "Ja. {{ met.text }} {% for memory in more %}{{ memory | retold(listener, now) }}{% endfor %}"
decided: Am {{ plan.time | weekday }} habe ich das beschlossen. {{ plan.text }}

# `doing` is an infinitive, such as "ein Buch lesen".
activity: "{{ activity.room | inside }} {{ activity.doing }}"
day: >-
  Plan für {{ day | weekday }}: {% for activity in activities %}ab {{ activity.start | clock }}
  {{ say("resident.activity", activity=activity) }}
  {{- " und " if loop.revindex == 2 else "" if loop.last else ", " }}{% else %}nichts{% endfor %}.
plans: >-
  {% for activity in activities %}{{ "Ich werde " if loop.first }}
  {{- activity.start | moment(now) if activity.start > now else "erst einmal" }} {{ say("resident.activity", activity=activity) }}
  {{- " und " if loop.revindex == 2 else "." if loop.last else ", " }}{% else %}Ich habe nichts vor.{% endfor %}
