# Around the keeping of a commitment.
hint: "{{ person }}, ich habe «dir|Ihnen» etwas zu sagen, wenn wir einen Moment allein sind."
deed: "Ich habe zu {{ person }} gesagt: {{ text | quoted }}"
# Seen from a week `later`, so that it has a date that stays true.
lapsed: Eine Erinnerung {{ at | moment(later) }} konnte ich nicht überbringen, und sie ist jetzt verfallen.
unanswered: Ich habe {{ person }} erinnert, aber keine Antwort bekommen.
jumped_over: >-
  Während ich aus war oder meine Uhr falsch ging, habe ich {{ "eine Erinnerung" if count == 1 else count ~ " Erinnerungen" }} verpasst
  {%- for one in named %}{{ (", zuletzt " if count > named | length else ": ") if loop.first else "; " }}
  {{- one | content(to, now, names) }}{% endfor %}.
