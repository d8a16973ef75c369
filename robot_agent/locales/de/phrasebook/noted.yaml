# What the robot remembers of its senses.
stay: Ich habe {{ person or 'eine unbekannte Person' }} {{ room | inside }} {{ 'gesehen' if is_seen else 'gehört' }}.
state: "{{ thing | the | capitalised }} {{ room | inside }} war {{ 'schon' if not is_a_change }} {{ state | state }}."
