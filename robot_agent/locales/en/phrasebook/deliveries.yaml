# The words in which a commitment is kept.
due: >-
  {% set kind = commitment.kind.name | lower %}
  {% set said = commitment.what if kind in ('report', 'bad_news') else say(
  'deliveries.' ~ kind, one=commitment, sender=commitment.sender or 'Someone', now=now,
  words=commitment | content(commitment.to, now, names)) %}
  {{ (commitment.to ~ ', ' ~ (said if said.split(' ')[0] in names else said | continued) if commitment.to else said) | sentence }}
message: "{{ sender }} asked me {{ one.made_at | past(now) if (now - one.made_at).total_seconds() > 1200 }} to tell you {{ words | told }}"
question: >-
  {% if words.startswith('about ') %}{{ sender }} asked me to ask you {{ words }}. What shall I say?
  {% elif words | is_direct_question %}{{ sender }} asks: {{ words.rstrip('?') }}?
  {% else %}{{ sender }} would like to know {{ words }}. What shall I say?{% endif %}
invites: >-
  {% if words.startswith(('to ', 'for ')) %}{{ sender }} invites you {{ words }}.
  {% else %}{{ sender }} says that {{ words }}. You're invited.{% endif %}
invitation: "{{ say('deliveries.invites', sender=sender, words=words) }} Will you come?"
event: It's nearly time. {{ say('deliveries.invites', sender=sender, words=words) }}
reminder: >-
  {% if one.form == 'timer' %}Your {{ one.length | duration(true) if one.length and not words }} timer {{ words | purpose }} is up.
  {% elif not words %}This is your alarm. It's {{ now | clock }}.
  {% elif sender == 'Operator' %}{{ ('this is your reminder ' ~ (words | linked)) | sentence }}
  {% else %}{{ (('you' if one.sender == one.to else sender) ~ ' asked me to remind you ' ~ (words | linked)) | sentence }}{% endif %}
  {% if one.due and (now - one.due).total_seconds() > 1200 and not one.times_unacknowledged %}
  It was due {{ one.due | moment(now) }}, and I missed you then.
  {% elif one.missed_at %}I missed you for the one {{ one.missed_at | moment(now) }}.{% endif %}
  {{ 'Have you had it yet?' if one.medicine else "Please let me know that you've heard." if one.wants_acknowledgement }}
