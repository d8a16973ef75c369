noted: "{{ 'Thank you for telling me.' if is_weighty else 'Got it.' }} I'll remember that."
kept: I'll keep that between us.
plea_kept: Of course. I'll keep that between us.
plea_ahead: Of course. What you tell me next stays between us.
