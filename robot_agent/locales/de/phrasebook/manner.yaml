at_its_limit: "{{ {'chat.louder': 'Lauter', 'chat.quieter': 'Leiser', 'chat.slower': 'Langsamer', 'chat.faster': 'Schneller'}[intent] }} kann ich nicht sprechen."
like_this: Ist es so recht?
not_listening: >-
  Gut. Ich achte nur noch auf Hilferufe,
  bis {{ until | until(now) if until else '«du mich mit Namen bittest|Sie mich mit Namen bitten», wieder zuzuhören' }}.
listening: Ich höre wieder zu.
known_as: Ich kenne «dich|Sie» als {{ name }}.
hello: Hallo{{ ', ' ~ name if name }}.
name_only_claimed: >-
  Hallo, {{ name }}. Was «du mir erzählst|Sie mir erzählen», notiere ich unter diesem Namen.
  Weil ich «dich|Sie» aber nicht erkennen kann, behalte ich für mich, was ich weiß.
