# The words in which a commitment is kept.
due: >-
  {% set kind = commitment.kind.name | lower %}
  {% set said = commitment.what if kind in ('report', 'bad_news') else say(
  'deliveries.' ~ kind, one=commitment, sender=commitment.sender or 'Jemand', now=now,
  words=commitment | content(commitment.to, now, names)) %}
  {{ (commitment.to ~ ', ' ~ (said | continued) if commitment.to else said) | sentence }}
message: >-
  {% if (now - one.made_at).total_seconds() > 1200 %}{{ sender }} hat mich {{ one.made_at | past(now) }} gebeten, «dir|Ihnen» auszurichten
  {%- else %}{{ sender }} lässt «dir|Ihnen» ausrichten{% endif %}{{ words | told }}
question: "{{ sender }} lässt fragen{{ words.rstrip('?') | told }}. Was soll ich antworten?"
invites: "{{ sender }} lädt «dich|Sie» ein: {{ words | sentence }}"
invitation: "{{ say('deliveries.invites', sender=sender, words=words) }} «Kommst du|Kommen Sie»?"
event: Es ist bald so weit. {{ say('deliveries.invites', sender=sender, words=words) }}
reminder: >-
  {% if one.form == 'timer' %}Der Timer {{ words | purpose if words else 'über ' ~ (one.length | duration) if one.length }} ist abgelaufen.
  {% elif not words %}Hier ist «dein|Ihr» Wecker. Es ist {{ now | clock }}.
  {% elif one.sender == one.to or sender == 'Operator' %}{{ ('ich erinnere «dich|Sie» ' ~ (words | linked)) | sentence }}
  {% else %}{{ ('im Auftrag von ' ~ sender ~ ' erinnere ich «dich|Sie» ' ~ (words | linked)) | sentence }}{% endif %}
  {% if one.due and (now - one.due).total_seconds() > 1200 and not one.times_unacknowledged %}
  Das war {{ one.due | moment(now) }} fällig, aber da habe ich «dich|Sie» nicht erreicht.
  {% elif one.missed_at %}{{ one.missed_at | moment(now) | capitalised }} habe ich «dich|Sie» nicht erreicht.{% endif %}
  {{ '«Hast du|Haben Sie» das schon genommen?' if one.medicine else 'Bitte «sag|sagen Sie» mir, dass das angekommen ist.' if one.wants_acknowledgement }}
