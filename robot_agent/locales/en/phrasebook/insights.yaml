question: What matters most to {{ person }}?
claim: "{{ text | sentence }}"
theme: "{{ person }} keeps coming back to {{ theme }}."
lonely: "{{ person }} seems lonely, and may welcome some company."
sad: "{{ person }} seems to have had a hard few days, and may welcome some company."
portrait: "About {{ person }}: {{ parts | map(attribute='text') | join(' ') }}"

# Routines, by pattern. They are worded as what the robot sees, for that is all it knows.
returns: "{{ routine.person }} is usually back at about {{ routine.start | clock }}, after some hours out of my sight."
leaves: I usually lose sight of {{ routine.person }} for some hours from about {{ routine.start | clock }}.
appears: I usually first see {{ routine.person }} at about {{ routine.start | clock }}.
retires: I usually last see {{ routine.person }} at about {{ routine.start | clock }}.
stays: >-
  {{ routine.person }} is usually in the {{ routine.room }} between {{ routine.start | clock }}
  and {{ routine.end | clock if routine.end else "midnight" }}.
