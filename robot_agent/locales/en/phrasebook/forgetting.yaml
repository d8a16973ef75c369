not_for_guests: I'm sorry, I only forget things for people who live here, and whom I recognise.
nothing: I have nothing like that to forget.
confirm: >-
  That's {{ count }} {{ 'memory' if count == 1 else 'memories' }}{{ ' about ' ~ (topic | turned) if topic }}{{ ', with a code that I will not say' if has_code }}.
  {% for memory in named %}{{ memory | retold(listener, now) }} {% endfor %}
  {{ 'There are ' ~ (count - named | length) ~ ' more.' if named and count - named | length > 1 }}
  I would lose {{ 'it' if count == 1 else 'them' }} for good, with all that I drew from {{ 'it' if count == 1 else 'them' }}. Are you sure?
done: Done. I've forgotten {{ 'all of it' if is_large else 'it' }}.
