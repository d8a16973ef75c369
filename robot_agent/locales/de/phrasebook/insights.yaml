question: Was ist {{ person }} am wichtigsten?
claim: "{{ text | sentence }}"
theme: "{{ person }} kommt immer wieder auf das Thema {{ theme }} zurück."
lonely: "{{ person }} wirkt einsam und freut sich vielleicht über Gesellschaft."
sad: "{{ person }} hatte wohl ein paar schwere Tage und freut sich vielleicht über Gesellschaft."
portrait: "Über {{ person }}: {{ parts | map(attribute='text') | join(' ') }}"

# Routines, by pattern. They are worded as what the robot sees, for that is all it knows.
returns: "{{ routine.person }} ist meist gegen {{ routine.start | clock }} zurück, nach einigen Stunden außer Sicht."
leaves: Ab etwa {{ routine.start | clock }} sehe ich {{ routine.person }} meist für einige Stunden nicht.
appears: Meist sehe ich {{ routine.person }} gegen {{ routine.start | clock }} zum ersten Mal.
retires: Meist sehe ich {{ routine.person }} gegen {{ routine.start | clock }} zum letzten Mal.
stays: >-
  {{ routine.person }} ist zwischen {{ routine.start | clock }} und {{ routine.end | clock if routine.end else "Mitternacht" }} meist {{ routine.room | inside }}.
