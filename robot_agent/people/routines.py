"""Learns who is usually where, and when, from the robot's own sightings."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from itertools import groupby, pairwise
from statistics import median
from typing import Literal

from robot_agent.memory.record import Memory
from robot_agent.store.items import Item

_MIN_DAYS = 2
_NIGHT_ENDS_HOUR = 4
_MIN_SHARE = 0.6
_LONG_ABSENCE = timedelta(hours=3)
_SAME_TIME_MINUTES = 75

Pattern = Literal["stays", "appears", "leaves", "returns", "retires"]


@dataclass(kw_only=True)
class Routine(Item):
    """A person `stays` in `room` from `start` to `end`; the other patterns happen at about `start`."""

    stored_as = "routine"
    person: str
    pattern: Pattern
    start: time
    end: time | None = None
    room: str | None = None
    days: int
    on: Literal["weekdays", "weekends"] = "weekdays"

    def applies_on(self, day: date) -> bool:
        return self.on == _kind_of(day)

    def covers(self, clock: time) -> bool:
        return self.pattern == "stays" and self.start <= clock and (self.end is None or clock < self.end)


def learn_routines(person: str, sightings: Sequence[Memory]) -> list[tuple[Routine, list[Memory]]]:
    """Each routine with the sightings that show it. `sightings` are one person's, oldest first."""
    learned = []
    for kind in ("weekdays", "weekends"):
        seen = [each for each in sightings if _kind_of(each.time.date()) == kind]
        for routine, evidence in (*_stays(person, seen), *_comings_and_goings(person, seen)):
            routine.on = kind
            learned.append((routine, evidence))
    return learned


def _kind_of(day: date) -> Literal["weekdays", "weekends"]:
    return "weekends" if day.weekday() >= 5 else "weekdays"


def _stays(person: str, sightings: Sequence[Memory]) -> Iterable[tuple[Routine, list[Memory]]]:
    by_hour: dict[int, dict[str, dict[date, Memory]]] = defaultdict(lambda: defaultdict(dict))
    for seen in sightings:
        moment = seen.time.replace(minute=0, second=0, microsecond=0)
        while moment <= seen.last_time and moment.date() == seen.time.date() and seen.room:
            by_hour[moment.hour][seen.room][moment.date()] = seen
            moment += timedelta(hours=1)

    def usual_room(hour: int) -> str | None:
        rooms = by_hour[hour]
        days_seen = {day for days in rooms.values() for day in days}
        room = max(rooms, key=lambda room: len(rooms[room]), default=None)
        return room if room and len(rooms[room]) >= max(_MIN_DAYS, _MIN_SHARE * len(days_seen)) else None

    for room, run in groupby(range(24), usual_room):
        if room:
            hours = list(run)
            evidence = {day: seen for hour in hours for day, seen in by_hour[hour][room].items()}
            end = time(hours[-1] + 1) if hours[-1] < 23 else None
            routine = Routine(
                person=person, pattern="stays", room=room, start=time(hours[0]), end=end, days=len(evidence)
            )
            yield routine, list(evidence.values())


def _comings_and_goings(person: str, sightings: Sequence[Memory]) -> Iterable[tuple[Routine, list[Memory]]]:
    moments: dict[Pattern, list[tuple[datetime, Memory]]] = defaultdict(list)
    days = [list(day) for _, day in groupby(sightings, lambda seen: seen.time.date())]
    for day in days:
        # Someone who is in view all night is not seen to rise or to retire.
        if _NIGHT_ENDS_HOUR <= day[0].time.hour < 12:
            moments["appears"].append((day[0].time, day[0]))
        if day[-1].last_time.date() == day[-1].time.date() and day[-1].last_time.hour >= 18:
            moments["retires"].append((day[-1].last_time, day[-1]))
        gaps = [(later.time - earlier.last_time, earlier, later) for earlier, later in pairwise(day)]
        length, earlier, later = max(gaps, key=lambda gap: gap[0], default=(timedelta(), day[0], day[0]))
        if length >= _LONG_ABSENCE:
            moments["leaves"].append((earlier.last_time, earlier))
            moments["returns"].append((later.time, later))
        elif day[0].time.hour >= 12:
            # They were gone before the robot met them.
            moments["returns"].append((day[0].time, day[0]))
    for pattern, found in moments.items():
        usual = median(_minutes(moment) for moment, _ in found)
        evidence = [seen for moment, seen in found if abs(_minutes(moment) - usual) <= _SAME_TIME_MINUTES]
        if len(evidence) >= max(_MIN_DAYS, len(days) / 2):
            start = time(*divmod(min(round(usual / 15) * 15, 23 * 60 + 45), 60))
            yield Routine(person=person, pattern=pattern, start=start, days=len(evidence)), evidence


def _minutes(moment: datetime) -> int:
    return moment.hour * 60 + moment.minute
