# The closed classes of words that the resolvers go by, in lower case. What a sentence means is for the examples to teach.
# Said alone, these act with no encoder.
stop: [stop, halt]
help: [help]
robot: [robot]

and: [and]
of: [of]
for: [for]
minus: [minus]
my: [my]
determiners: [my, our, the]
before_a_plea: [and, but]
after_a_plea: [that, but]

# People. Each `kin_` has the words for one relative.
self: [me, us, myself, i]
someone: [him, her, them, he, she, they]
him_or_her: [him, her]
everyone: [everyone, everybody, all, others, family, household, house, anyone, rest]
kin_mother: [mum, mom, mother, mummy, mommy, mam, mama, ma]
kin_father: [dad, father, daddy, papa, pa]
kin_grandmother: [gran, grandma, granny, grandmother, nan, nana]
kin_grandfather: [grandad, granddad, grandpa, grandfather, gramps]
kin_aunt: [aunt, auntie, aunty]
kin_husband: [husband, hubby]

# Places. `rooms` are the endings of a word for several.
here: [here]
this: [this]
room: [room]
rooms: [rooms]
whole_home: [house, home, flat, everywhere]
all_round: [apartment, round, around, rooms]
before_a_place: [towards, toward, near, next, inside, front, round, back, through]

# Devices. `delicate` are endings of the names of locks, doors and stoves, beside the English ones.
that_device: [it, them, that, again, dimmer, brighter, more]
temperature: [temperature]
ends_a_name: [in, by]
before_a_state: [on]
to_a_level: [to, at]
highest: [full, max, maximum, highest, brightest]
lowest: [min, minimum, lowest, dimmest]
delicate: []

# What is kept. `list` are the endings of a word for one.
reminder: [reminder]
alarm: [alarm]
timer: [timer]
message: [message]
list: [list]
idle_before_a_message: [that]
joins_clauses: [and that, but that, so that, because that, also that, plus that, and, but, so, because, also, plus]
leans_back: [it, its, they, them, that one]

# Times.
minutes: [minutes]
weekdays: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]
before_a_time: [at, on, by, for]
looks_back: [since, ago, was]
before: [before]
after: [after]
lunch: [lunch]
