greeting: >-
  Good {{ "morning" if 4 <= now.hour < 12 else "afternoon" if 12 <= now.hour < 18 else "evening" }}, {{ person }}.
how_it_went: "{{ person }}, {{ memory | retold(person, now) | continued }} How did it go?"
how_they_feel: "{{ person }}, {{ memory | retold(person, now) | continued }} How are you feeling now?"
trial: "{{ person }}, {{ memory | retold(person, now) | continued }} Good luck! I hope it goes well."
grief: "{{ person }}, {{ memory | retold(person, now) | continued }} I'll be thinking of you."
joy: "{{ person }}, {{ memory | retold(person, now) | continued }} I hope you enjoy it."
