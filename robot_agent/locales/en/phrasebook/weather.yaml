told: >-
  {% if current %}Outside it's {{ say('weather.sky', condition=current.condition) }}
  {{- ', and ' ~ (current.temperature | round | number) ~ ' degrees' if current.temperature is not none }}.{% endif %}
  {% for one in forecasts %}{{ one.day | day(today) | capitalised }} it should be {{ say('weather.sky', condition=one.condition) }}
  {{- ', with a high of ' ~ (one.high | round | number) if one.high is not none }}
  {{- ' and a low of ' ~ (one.low | round | number) if one.high is not none and one.low is not none }}
  {{- ', and a ' ~ (one.rain_percent | round | number) ~ ' percent chance of rain' if one.rain_percent }}. {% endfor %}
sky: >-
  {{ {'clear-night': 'clear', 'cloudy': 'cloudy', 'fog': 'foggy', 'hail': 'hailing', 'lightning': 'thundery',
  'lightning-rainy': 'thundery and wet', 'partlycloudy': 'partly cloudy', 'pouring': 'pouring with rain', 'rainy': 'rainy',
  'snowy': 'snowy', 'snowy-rainy': 'sleeting', 'sunny': 'sunny', 'windy': 'windy', 'windy-variant': 'windy and cloudy',
  'exceptional': 'extreme weather'}.get(condition, 'hard to describe') }}
no_source: I'm sorry, I have no source for the weather.
only_here: I'm sorry, I only know the weather here.
no_forecast: I'm sorry, I have no forecast for then.
