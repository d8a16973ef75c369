late: "Diese Meldung kommt verspätet. Sie stammt von {{ raised_at | weekday }}, dem {{ raised_at | date }}, um {{ raised_at | clock }}. {{ text }}"

# Titles, for a channel that has them.
alert: "DRINGEND: Jemand braucht vielleicht Hilfe"
concern: Heute bitte einmal anrufen
all_clear: Entwarnung
summary: Der Tag zu Hause
trial: "PROBE: Niemand braucht Hilfe"
