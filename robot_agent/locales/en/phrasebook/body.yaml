stranded: >-
  {{ name }} is stranded in the {{ room }} and cannot reach its dock. Its battery is at {{ "%.0f" | format(100 * level) }}%.
cut_off: "I can't get back to my dock: the way is blocked, or it won't take me. Could you help me?"
battery_low: My battery is low, so I'm going to my dock to charge.
plugged_in: I need to go somewhere, but I'm plugged in. Could you unplug me, please?
sound_check: Hello, I am {{ name }}. If you can hear me, please say something.
knock: Hello? Is anyone in the {{ room }}?
