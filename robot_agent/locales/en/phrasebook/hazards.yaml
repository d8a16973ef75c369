thing: The {{ thing.name }} in the {{ room }} is {{ thing.state }}{% if is_alone %}, and nobody is there{% endif %}.
reported: "{{ text | sentence }}"
plan: "Change of plan: find someone now, and tell them that {{ danger | continued }}"
warning: "{% if listener %}{{ listener }}, {{ danger | continued }}{% else %}{{ danger }}{% endif %} {{ 'Please get to safety, and tell me if all is well, or I will call for help.' if is_grave else 'Please see to it.' }}"
unanswered: "{{ danger }} I have told someone at home, and had no answer."
unsaid: "{{ danger }} I could not say so to anyone at home."
nobody_home: "{{ danger }} I can't find anyone at home to tell."
switched_unasked: The {{ thing }} had become a danger. {{ outcome }}
over: "All clear: {{ text | sentence }}"
