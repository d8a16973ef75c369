at_its_limit: I can't speak any {{ intent.removeprefix('chat.') }} than this.
like_this: Like this?
not_listening: >-
  All right. I'll ignore everything but a call for help,
  until {{ until | until(now) if until else 'you ask me by name to start listening' }}.
listening: I'm listening.
known_as: I know you as {{ name }}.
hello: Hello, {{ name or 'there' }}.
name_only_claimed: >-
  Hello, {{ name }}. I'll note what you tell me under your name.
  I can't tell that it's you, though, so I'll keep what I know to myself.
