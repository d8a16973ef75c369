level: "{{ level | round(1) | number }} {{ {'percent': 'Prozent', 'degrees': 'Grad'}[described.level.unit] if described.level }}"
# What is done to some objects. It completes "Soll ich ...?", or with `past`, "Ich habe ...".
deeds: >-
  {% set verbs = {'on': ['einschalten', 'eingeschaltet'], 'off': ['ausschalten', 'ausgeschaltet'], 'locked': ['abschließen', 'abgeschlossen'],
  'an': ['einschalten', 'eingeschaltet'], 'aus': ['ausschalten', 'ausgeschaltet'], 'unlocked': ['aufschließen', 'aufgeschlossen'],
  'open': ['öffnen', 'geöffnet'], 'closed': ['schließen', 'geschlossen'], 'shut': ['schließen', 'geschlossen']} %}
  {% set groups = {} %}{% set parts = [] %}
  {% for one in settings %}
  {% set value = one.state if one.level is none else say('devices.level', level=one.level, described=objects[one.name]) %}
  {% set _ = groups.setdefault(value, []).append(one.name | the('acc')) %}{% endfor %}
  {% for value, names in groups.items() %}
  {% set _ = parts.append((names | listed) ~ ' ' ~ (verbs[value][past | int] if value in verbs else 'auf ' ~ (value | state) ~ (' gestellt' if past else ' stellen'))) %}
  {% endfor %}{{ parts | listed }}
describe: >-
  {% set verbs = {'on': 'einschalten', 'off': 'ausschalten', 'up': 'höher stellen', 'down': 'niedriger stellen', 'lock': 'abschließen',
  'unlock': 'aufschließen', 'open': 'öffnen', 'close': 'schließen'} %}
  {{ act.wishes | map(attribute='words') | select | listed | turned or 'das' }} {{ verbs.get(act.intent.split('.')[-1], 'einstellen') }}
arranged: >-
  {% for schedule, due in timing.starts %}{{ 'und' if not loop.first }} {{ schedule | schedule(due, now) }} {% endfor %}
  {{ 'bis ' ~ (timing.ends | until(now)) if timing.ends }}
  {{ say('devices.deeds', settings=settings, objects=objects, past=false) }}
confirm: Soll ich {{ say('devices.arranged', settings=settings, objects=objects, timing=timing, now=now) }}?
later: Gut, ich werde {{ say('devices.arranged', settings=settings, objects=objects, timing=timing, now=now) }}.
for_now: Gut, bis {{ timing.ends | until(now) }}.
outcome: >-
  {% if done %}Ich habe {{ say('devices.deeds', settings=done, objects=objects, past=true) }}.{% endif %}
  {% if unconfirmed %}Ich wollte {{ say('devices.deeds', settings=unconfirmed, objects=objects, past=false) }}, weiß aber nicht, ob es geklappt hat.{% endif %}
missed: >-
  Ich sollte {{ due | moment(now) }} {{ say('devices.deeds', settings=settings, objects=objects, past=false) }}, war da aber außer Betrieb und habe es gelassen.
already: >-
  {% for one in settings %}{{ one.name | the | capitalised }}
  {{ 'ist schon ' ~ (one.state | state) if one.level is none else 'steht schon auf ' ~ say('devices.level', level=one.level, described=objects[one.name]) }}. {% endfor %}
cannot: >-
  {% for one in settings[:3] %}{% set scale = objects[one.name].level %}
  {% if not objects[one.name].switchable %}Ich kann {{ one.name | the('acc') }} {{ 'nicht schalten' if objects[one.name].switch_off == 'never' else 'nur ausschalten' }}.
  {% elif one.change is not none %}Ich weiß nicht, wie {{ one.name | the }} eingestellt ist. «Nenn|Nennen Sie» mir einen Wert, dann stelle ich ihn ein.
  {% elif scale and one.level is not none %}{{ one.name | the | capitalised }} geht nur von {{ scale.range[0] | number }} bis {{ say('devices.level', level=scale.range[1], described=objects[one.name]) }}.
  {% else %}Das geht bei {{ one.name | the('dat') }} nicht. Möglich ist {{ objects[one.name].states | map('state') | listed('oder') }}{{ ', oder ein Wert' if scale }}.{% endif %}
  {% endfor %}
unknown: >-
  {% if words %}Ich weiß nicht, welches Gerät mit {{ words | quoted }} gemeint ist{{ ', und habe nichts geschaltet' if has_others }}.
  {% else %}Ich weiß nicht, welches Gerät gemeint ist. Bitte noch einmal, mit seinem Namen.{% endif %}
no_way: "Das kann ich leider nicht: Ich habe keine Arme und kann es auch nicht schalten."
not_recognised: Das tue ich leider nur für jemanden, den ich erkenne.
which: «Meinst du|Meinen Sie» {{ names[:5] | map('the', 'acc') | listed('oder') }}?
ask_when: Um wie viel Uhr soll ich das tun?
called_off: Gut, ich lasse {{ names | map('the', 'acc') | listed }} in Ruhe.
not_known: Ich weiß nicht, wie {{ names[:5] | map('the') | listed }} eingestellt {{ 'ist' if names | length == 1 else 'sind' }}.
states: >-
  {% set fitting = things | selectattr('state', 'eq', asked) | list if asked else things %}
  {% if not fitting %}Nichts davon ist {{ asked | state }}{{ ', soweit ich weiß' if unknown or objects.values() | rejectattr('sensor') | list }}.{% endif %}
  {% for one in fitting[:12] %}{% set described = objects[one.name] %}
  {% set level = ', auf ' ~ say('devices.level', level=levels[one.name], described=described) if one.name in levels and described.level and one.state != 'off' else '' %}
  {% if not described.sensor %}{{ say('questions.looked', thing=one.name, state=one.state, seen_at=looked_at.get(described.room, one.since), now=now) }}
  {% elif things | length == 1 %}{{ say('questions.sensed', thing=one.name, state=(one.state | state) ~ level) }}
  {% else %}{{ one.name | the | capitalised }} ist {{ one.state | state }}{{ level }}.{% endif %}{% endfor %}
  {{ 'Dazu kommen noch ' ~ fitting[12:] | length ~ '.' if fitting[12:] }}
  {{ say('devices.not_known', names=unknown) if unknown }}
  {% for one in laters %}Ich soll {{ one.schedule | schedule(one.due, now) }} {{ say('devices.deeds', settings=one.settings, objects=objects, past=false) }}. {% endfor %}
