# Around the keeping of a commitment.
hint: "{{ person }}, I have something to tell you when you have a moment alone."
deed: "I said to {{ person }}: “{{ text }}”"
# Seen from a week `later`, so that it has a date that stays true.
lapsed: I missed you for a reminder {{ at | moment(later) }}, and it has now lapsed.
unanswered: I gave {{ person }} your reminder, but had no answer.
