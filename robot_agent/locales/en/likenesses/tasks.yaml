# What people type as a reminder: a `task` to do, or a `topic`. Model-written.
task: [take the pills, put out the rubbish, ring the surgery, call mum, phone your sister, feed the fish, water the plants, drink something,
  eat lunch, have a snack, go for a walk, get dressed, lock up, shut the windows, turn off the oven, switch on the heating, charge the scooter,
  check the post, pay the milkman, book a taxi, order the prescription, collect the parcel, pick up the children, wash your hair, stretch,
  do the exercises, change the dressing, use the inhaler, wear the pendant, bring in the washing, buy stamps, make tea, walk the dog,
  empty the dishwasher, defrost the chicken, test blood sugar, weigh yourself, rest, leave for church, watch the snooker, send a card,
  clean your teeth, move the car, renew the licence, look at the calendar, be ready for the bus, don't forget the keys, start dinner]
topic: [the pills, rubbish, bin day, dentist, doctor's appointment, hair appointment at two, lunch, dinner with the neighbours, tea time,
  mum's birthday, our anniversary, eye drops, insulin, blood test, physio, exercise class, bridge club, choir practice, church, the parcel,
  grocery delivery, taxi to the station, district nurse, window cleaner, video call with the grandchildren, phone call from the bank,
  the news, snooker on the telly, library books, rent, gas bill, car insurance, flu jab, optician on the high street, day centre, bedtime,
  morning walk, hearing aid batteries, water tablets, cat food, keys and purse, parents' evening, swimming lesson, coffee morning,
  recycling collection, plumber coming, washing, check-up]
