"""Where to look for someone next."""

import math
from collections.abc import Iterable, Sequence
from datetime import datetime

from robot_agent.beliefs.picture import Picture
from robot_agent.home.layout import Home
from robot_agent.people.routines import Routine

# Odds, against a room about which nothing is known.
_JUST_SEEN_ODDS = 30.0
_ROUTINE_ODDS = 12.0
_ODD_HOUR_ROUTINE_ODDS = 1.0
_SENSED_ODDS = 3.0
_SIGHTING_HALF_LIFE_S = 1500.0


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
            odds[routine.room] += _ROUTINE_ODDS if routine.covers(now.time()) else _ODD_HOUR_ROUTINE_ODDS
    return max(rooms, key=lambda room: odds[room] / (1.0 + math.dist(picture.position, home.rooms[room].place)))
