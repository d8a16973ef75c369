thing: "{{ thing.name | the | capitalised }} {{ room | inside if room | inside not in thing.name | the }} ist {{ thing.state | state }}{{ ', und niemand ist dort' if is_alone }}."
reported: "{{ text | sentence }}"
plan: "Planänderung: sofort jemanden suchen und warnen. {{ danger }}"
warning: >-
  {{ listener ~ ', ' ~ (danger | continued) if listener else danger }}
  {{ 'Bitte «bring dich in Sicherheit und sag|bringen Sie sich in Sicherheit und sagen Sie» mir, ob alles gut ist, sonst hole ich Hilfe.' if is_grave else 'Bitte «kümmere dich|kümmern Sie sich» darum.' }}
unanswered: "{{ danger }} Ich habe es jemandem zu Hause gesagt und keine Antwort bekommen."
unsaid: "{{ danger }} Ich konnte es zu Hause niemandem sagen."
nobody_home: "{{ danger }} Ich finde zu Hause niemanden, dem ich es sagen kann."
switched_unasked: "{{ thing | the | capitalised }} war zur Gefahr geworden. {{ outcome }}"
over: "Entwarnung: {{ text | sentence }}"
