not_for_guests: Ich vergesse leider nur etwas für die, die hier wohnen und die ich erkenne.
nothing: So etwas habe ich mir nicht gemerkt.
confirm: >-
  Das {{ 'ist ein Eintrag' if count == 1 else 'sind ' ~ count ~ ' Einträge' }}{{ ' zu ' ~ (topic | quoted) if topic }}{{ ', mit einem Code, den ich nicht nenne' if has_code }}.
  {% for memory in named %}{{ memory | retold(listener, now) }} {% endfor %}
  {{ 'Dazu kommen noch ' ~ (count - named | length) ~ '.' if named and count - named | length > 1 }}
  Das wäre für immer weg, mit allem, was ich daraus geschlossen habe. «Bist du|Sind Sie» sicher?
done: Erledigt. Ich habe {{ 'alles' if is_large else 'es' }} vergessen.
