# Around the keeping of a commitment.
hint: "{{ person }}, I have something to tell you when you have a moment alone."
deed: "I said to {{ person }}: “{{ text }}”"
# Seen from a week `later`, so that it has a date that stays true.
lapsed: I missed you for a reminder {{ at | moment(later) }}, and it has now lapsed.
unanswered: I gave {{ person }} your reminder, but had no answer.
jumped_over: >-
  While I was off, or my clock was wrong, I missed {{ "a reminder" if count == 1 else count ~ " reminders" }} for you
  {%- for one in named %}{{ (", the last of them " if count > named | length else ": ") if loop.first else "; " }}
  {{- one | content(to, now, names) | linked }}{% endfor %}.
