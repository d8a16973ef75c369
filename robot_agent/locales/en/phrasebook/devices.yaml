level: "{{ level | round(1) | number }} {{ described.level.unit if described.level }}"
# What is done to some objects. It completes "Shall I ...?", or with `past`, "I ...".
deeds: >-
  {% set verbs = {'on': ['switch on', 'switched on'], 'off': ['switch off', 'switched off'], 'locked': ['lock', 'locked'],
  'unlocked': ['unlock', 'unlocked'], 'open': ['open', 'opened'], 'closed': ['close', 'closed'], 'shut': ['shut', 'shut']} %}
  {% set groups = {} %}{% set parts = [] %}
  {% for one in settings %}
  {% set value = one.state if one.level is none else say('devices.level', level=one.level, described=objects[one.name]) %}
  {% set _ = groups.setdefault(value, []).append(one.name | the) %}{% endfor %}
  {% for value, names in groups.items() %}
  {% set _ = parts.append(verbs[value][past | int] ~ ' ' ~ (names | listed) if value in verbs else 'set ' ~ (names | listed) ~ ' to ' ~ value) %}
  {% endfor %}{{ parts | join(', and ') }}
describe: >-
  {% set verb = act.intent.split('.')[1] %}{% set things = act.wishes | map(attribute='words') | select | listed | turned or 'that' %}
  {% if verb in ('on', 'off', 'up', 'down') %}turn {{ things }} {{ verb }}{% else %}{{ verb }} {{ things }}{% endif %}
arranged: >-
  {{ say('devices.deeds', settings=settings, objects=objects, past=false) }}
  {% for schedule, due in timing.starts %}{{ 'and' if not loop.first }} {{ schedule | schedule(due, now) }} {% endfor %}
  {{ 'until ' ~ (timing.ends | until(now)) if timing.ends }}
confirm: Shall I {{ say('devices.arranged', settings=settings, objects=objects, timing=timing, now=now) }}?
later: All right, I'll {{ say('devices.arranged', settings=settings, objects=objects, timing=timing, now=now) }}.
for_now: All right, until {{ timing.ends | until(now) }}.
outcome: >-
  {% if done %}I {{ say('devices.deeds', settings=done, objects=objects, past=true) }}.{% endif %}
  {% if unconfirmed %}I tried to {{ say('devices.deeds', settings=unconfirmed, objects=objects, past=false) }}, and can't tell that it worked.{% endif %}
missed: >-
  I was to {{ say('devices.deeds', settings=settings, objects=objects, past=false) }} {{ due | moment(now) }}, but I wasn't running then, so I have left it.
already: >-
  {% for one in settings %}The {{ one.name }} is already
  {{ one.state if one.level is none else 'at ' ~ say('devices.level', level=one.level, described=objects[one.name]) }}. {% endfor %}
cannot: >-
  {% for one in settings[:3] %}{% set scale = objects[one.name].level %}
  {% if not objects[one.name].switchable %}I can't {{ 'switch the ' ~ one.name if objects[one.name].switch_off == 'never' else 'do more than switch the ' ~ one.name ~ ' off' }}.
  {% elif one.change is not none %}I don't know what the {{ one.name }} is set to. Tell me a level, and I'll set it.
  {% elif scale and one.level is not none %}The {{ one.name }} only goes from {{ scale.range[0] | number }} to {{ scale.range[1] | number }} {{ scale.unit }}.
  {% else %}I can't do that to the {{ one.name }}. It can be {{ objects[one.name].states | listed('or') }}{{ ', or set in ' ~ scale.unit if scale }}.{% endif %}
  {% endfor %}
unknown: >-
  {% if words %}I don't know which device you mean by “{{ words }}”{{ ", so I've switched nothing" if has_others }}.
  {% else %}I'm not sure which device you mean. Please tell me again, with its name.{% endif %}
no_way: "I'm sorry, I can't do that: I have no arms, and no way to switch it."
not_recognised: I'm sorry, I only do that for someone whom I recognise.
which: Do you mean {{ names[:5] | map('the') | listed('or') }}?
ask_when: At what time shall I do that?
called_off: All right, I'll leave {{ names | map('the') | listed }} alone.
not_known: I don't know how {{ names[:5] | map('the') | listed }} {{ 'is' if names | length == 1 else 'are' }} set.
states: >-
  {% set fitting = things | selectattr('state', 'eq', asked) | list if asked else things %}
  {% if not fitting %}None of them is {{ asked }}{{ ', as far as I know' if unknown or objects.values() | rejectattr('sensor') | list }}.{% endif %}
  {% for one in fitting[:12] %}{% set described = objects[one.name] %}
  {% set level = ', at ' ~ say('devices.level', level=levels[one.name], described=described) if one.name in levels and described.level and one.state != 'off' else '' %}
  {% if not described.sensor %}{{ say('questions.looked', thing=one.name, state=one.state, seen_at=looked_at.get(described.room, one.since), now=now) }}
  {% elif things | length == 1 %}{{ say('questions.sensed', thing=one.name, state=one.state ~ level) }}
  {% else %}The {{ one.name }} is {{ one.state }}{{ level }}.{% endif %}{% endfor %}
  {{ 'There are ' ~ fitting[12:] | length ~ ' more.' if fitting[12:] }}
  {{ say('devices.not_known', names=unknown) if unknown }}
  {% for one in laters %}I'm to {{ say('devices.deeds', settings=one.settings, objects=objects, past=false) }} {{ one.schedule | schedule(one.due, now) }}. {% endfor %}
