not_for_guests: I'm sorry, I only forget things for people who live here, and whom I recognise.
nothing: I have nothing like that to forget.
confirm: I would lose that for good, with all that I drew from it. Are you sure?
done: Done. I've forgotten {{ 'all of it' if is_large else 'it' }}.
