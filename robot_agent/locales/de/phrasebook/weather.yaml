told: >-
  {% if current %}Draußen ist es {{ say('weather.sky', condition=current.condition) }}
  {{- ', bei ' ~ (current.temperature | round | number) ~ ' Grad' if current.temperature is not none }}.{% endif %}
  {% for one in forecasts %}{{ one.day | day(today) | capitalised }} wird es voraussichtlich {{ say('weather.sky', condition=one.condition) }}
  {{- ', mit höchstens ' ~ (one.high | round | number) ~ ' Grad' if one.high is not none }}
  {{- ' und mindestens ' ~ (one.low | round | number) if one.high is not none and one.low is not none }}
  {{- ', und zu ' ~ (one.rain_percent | round | number) ~ ' Prozent gibt es Regen' if one.rain_percent }}. {% endfor %}
sky: >-
  {{ {'clear-night': 'klar', 'cloudy': 'bewölkt', 'fog': 'neblig', 'hail': 'ungemütlich mit Hagel', 'lightning': 'gewittrig',
  'lightning-rainy': 'gewittrig und nass', 'partlycloudy': 'teils bewölkt', 'pouring': 'sehr regnerisch', 'rainy': 'regnerisch',
  'snowy': 'winterlich mit Schnee', 'snowy-rainy': 'nasskalt mit Schneeregen', 'sunny': 'sonnig', 'windy': 'windig', 'windy-variant': 'windig und bewölkt',
  'exceptional': 'extrem'}.get(condition, 'schwer zu beschreiben') }}
no_source: Für das Wetter habe ich leider keine Quelle.
only_here: Ich kenne leider nur das Wetter hier.
no_forecast: Für diese Zeit habe ich leider keine Vorhersage.
