deed: >-
  {{ name }}{% for key, value in arguments.items() %}{{ ':' if loop.first else ',' }} {{ key.replace('_', ' ') }}
  {{ value | argument(declared[key], now) }}{% endfor %}
performing: "{{ say('errands.promise', deed=say('skills.deed', name=name, arguments=arguments, declared=declared, now=now), follows=follows, starts=starts, now=now) }}"
confirm: >-
  {{ "I can't do that at a set time." if is_only_now }}
  Shall I {{ 'now' if is_only_now }} {{ say('skills.deed', name=name, arguments=arguments, declared=declared, now=now) }}?
ask: >-
  {% if argument.ask %}{{ argument.ask }}
  {% else %}What {{ name.replace('_', ' ') }}{{ ': ' ~ (argument.choices | listed('or')) if argument.choices }}?{% endif %}
no_such_value: >-
  I couldn't use that for the {{ name.replace('_', ' ') }}, so I've left it.
  {% if argument.choices %}It can be {{ argument.choices | listed('or') }}.
  {% elif argument.range %}It goes from {{ argument.range[0] | number }} to {{ argument.range[1] | number }}{{ ' seconds' if argument.type == 'duration' }}.{% endif %}
not_for_you: I'm sorry, I haven't been allowed to do that for you.
busy: I'm still waiting for other answers. Please ask me again in a moment.
returned: "{{ 'The answer is: ' ~ (text | sentence) if text else \"That's done.\" }}"
failed: I couldn't {{ name }}.
unanswered: I tried to {{ name }}, and can't tell that it worked.
not_before_guests: That's done, but I won't read out the answer in front of a visitor.
