"""Where to look for someone next."""

from collections.abc import Iterable, Sequence
from datetime import datetime, time

from robot_agent.beliefs.picture import Picture
from robot_agent.home.layout import Home
from robot_agent.home.ways import ways_m
from robot_agent.people.routines import Routine

# Odds, against a room about which nothing is known.
_JUST_SEEN_ODDS = 30.0
_ROUTINE_ODDS = 20.0
_ODD_HOUR_ROUTINE_ODDS = 1.0
_SENSED_ODDS = 3.0
_BEDTIME_ODDS = 12.0
_SIGHTING_HALF_LIFE_S = 1500.0
# Habits keep no exact hours.
_ROUTINE_HALF_LIFE_S = 1800.0


def likeliest_room(
    person: str | None, rooms: Sequence[str], home: Home, picture: Picture, routines: Iterable[Routine], now: datetime
) -> str:
    """The room with the best chance for each metre driven. With no `person`, anyone will do."""
    odds = {room: 1.0 + _SENSED_ODDS * picture.presence.get(room, False) for room in rooms}
    for name in [person] if person else home.residents:
        seen = picture.last_seen(name)
        if seen and seen.room in odds:
            age_s = max(0.0, (now - seen.last_time).total_seconds())
            odds[seen.room] += _JUST_SEEN_ODDS * 0.5 ** (age_s / _SIGHTING_HALF_LIFE_S)
    for routine in routines:
        if routine.room in odds and person in (None, routine.person):
            off_s = _seconds_outside(now, routine.start, routine.end or time(0))
            odds[routine.room] += _ODD_HOUR_ROUTINE_ODDS + _ROUTINE_ODDS * 0.5 ** (off_s / _ROUTINE_HALF_LIFE_S)
    for room in rooms:
        # The robot keeps out of bedrooms at night, so it never sees this habit.
        if home.rooms[room].sleeping and (quiet := home.quiet_hours):
            odds[room] += _BEDTIME_ODDS * 0.5 ** (_seconds_outside(now, quiet.start, quiet.end) / _ROUTINE_HALF_LIFE_S)
    distances_m = ways_m(home, picture.room, picture.position)
    return max(rooms, key=lambda room: odds[room] / (1.0 + distances_m[room]))


def _seconds_outside(now: datetime, start: time, end: time) -> float:
    """How far the time of day lies from a span, which may run over midnight."""
    day_s = 24 * 3600
    now_s, start_s, end_s = (each.hour * 3600 + each.minute * 60 for each in (now, start, end))
    if (now_s - start_s) % day_s < ((end_s - start_s) % day_s or day_s):
        return 0.0
    return min((start_s - now_s) % day_s, (now_s - end_s) % day_s)
