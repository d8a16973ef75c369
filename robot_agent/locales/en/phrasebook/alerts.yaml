late: >-
  This is late: it was raised on {{ raised_at.strftime("%A") }} {{ raised_at.day }} {{ raised_at.strftime("%B") }}
  at {{ raised_at | clock }}. {{ text }}
