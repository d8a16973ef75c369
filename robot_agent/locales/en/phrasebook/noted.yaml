# What the robot remembers of its senses.
stay: I {{ 'saw' if is_seen else 'heard' }} {{ person or 'an unrecognised person' }} in the {{ room }}.
state: The {{ thing }} in the {{ room }} {{ 'was' if is_a_change else 'was already' }} {{ state }}.
