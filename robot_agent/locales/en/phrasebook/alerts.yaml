late: >-
  This is late: it was raised on {{ raised_at.strftime("%A") }} {{ raised_at.day }} {{ raised_at.strftime("%B") }}
  at {{ raised_at | clock }}. {{ text }}

# Titles, for a channel that has them.
alert: "URGENT: someone may need help"
concern: Worth a call today
all_clear: All clear
summary: The day at home
trial: "TEST: nobody needs help"
