# What a resident's wish or invitation is for, once its time and room are left out.
# The examples are model-written and model-labelled.
gathering:
  - I'm going to hold a party.
  - I'm going to throw a leaving do.
  - I'm going to host a games night.
  - I'm going to host a dinner.
  - I'm going to host a tournament.
  - I'm going to hold a meeting.
  - I'm going to hold a concert.
  - I'm going to organise a picnic.
  - I'm going to organise a book club.
  - I'm going to invite everyone for tea.
  - I'm going to have guests round.
  - I'm going to get everyone together to watch a film.
  - I'm having a barbecue for the neighbours.
favour:
  - I need help.
  - I need a hand.
  - I'm going to get some help moving the furniture.
  - I'm going to ask for help with my essay.
  - I could do with a hand carrying some boxes.
  - I could do with a hand setting up.
  - I need someone to help me fix the shelf.
  - I'm going to get help with the cooking.
  - I want help cleaning up.
  - I need help decorating for the party.
engagement:
  - I'm going to read my book.
  - I'm going to take a nap.
  - I'm going to practise the piano.
  - I'm going to do my homework.
  - I'm going to cook some soup.
  - I'm going to clean up.
  - I'm going to fix the shelf.
  - I'm going to move the furniture.
  - I'm going to watch a film.
  - I'm going to play a game by myself.
  - I'm going to have lunch.
  - I'm going to ring my sister.
  - I'm going to be there.
