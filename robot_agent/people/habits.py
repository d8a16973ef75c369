"""How long someone may stay in a room, and how late they may sleep, before it is worth asking."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime, time, timedelta

from robot_agent.home.layout import Room
from robot_agent.store.items import Item

HISTORY = timedelta(days=28)
LEARNED_AFTER = timedelta(days=2)
# Whoever is about before this is only up in the night.
DAWN = time(5)
_BEYOND_LONGEST = 1.25
_SAME_TIME_OF_DAY_H = 3
_OFTEN = 3
_RISEN_BY, _RISEN_BY_UNLEARNED, _MORNING_ENDS = time(10, 30), time(12), time(13)
_LIE_IN = timedelta(hours=1)


@dataclass(kw_only=True)
class PastStay(Item):
    """With no `person`, it may have been anyone's."""

    stored_as = "past stay"
    room: str
    person: str | None
    began: datetime
    lasted: timedelta
    raised_alert: bool = False


def is_for_short_stays(room: Room) -> bool:
    """A private room that nobody sleeps in is taken for a bathroom."""
    return room.private and not room.sleeping


def least_limit(room: Room, is_learned: bool) -> timedelta:
    """No habit makes a shorter stay odd: anyone may have a long bath, or sit all afternoon, for the first time."""
    if is_for_short_stays(room):
        return timedelta(minutes=90 if is_learned else 150)
    return timedelta(hours=5 if is_learned else 8)


def habit_limit(began: datetime, past: Iterable[PastStay]) -> timedelta:
    """Well beyond the longest of the stays that began at about this time of day."""
    alike = [stay for stay in past if _hours_apart(stay.began, began) <= _SAME_TIME_OF_DAY_H]
    # A fall must not teach the robot to wait longer for the next. What keeps raising alerts is a habit all the same.
    alarming = sorted((stay.lasted for stay in alike if stay.raised_alert), reverse=True)[_OFTEN - 1 :]
    ordinary = [stay.lasted for stay in alike if not stay.raised_alert]
    return _BEYOND_LONGEST * max([*ordinary, *alarming], default=timedelta())


def risen_by(seen_at: Sequence[datetime], is_learned: bool) -> time:
    """Well after the latest hour at which they were first seen in a morning. `seen_at` is oldest first."""
    firsts = {moment.date(): moment for moment in reversed(seen_at) if moment.time() >= DAWN}
    late = [(first + _LIE_IN).time() for first in firsts.values() if first.time() < _MORNING_ENDS]
    return max([_RISEN_BY if is_learned else _RISEN_BY_UNLEARNED, *late])


def _hours_apart(first: datetime, second: datetime) -> float:
    apart_h = abs(first.hour - second.hour + (first.minute - second.minute) / 60)
    return min(apart_h, 24 - apart_h)
