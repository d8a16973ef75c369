"""A standing wish to be left in peace: in a room, at certain hours, or both."""

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta

from robot_agent.store.items import Item

_DAY, _NOON = timedelta(days=1), time(12)


@dataclass(kw_only=True)
class Seclusion(Item):
    """Equal hours mean all day, and no `weekdays` every day. One with a `last_day` is for that day alone."""

    stored_as = "seclusion"
    person: str
    room: str | None = None
    start: time = time(0)
    end: time = time(0)
    weekdays: tuple[int, ...] = ()
    last_day: date | None = None

    @property
    def has_hours(self) -> bool:
        return self.start != self.end or self.room is None

    def holds_at(self, moment: datetime) -> bool:
        clock = moment.time()
        # Hours that run over midnight belong to the day on which they begin.
        day = moment.date() - _DAY * (clock < self.start)
        is_within = self.start <= clock < self.end if self.start < self.end else not self.end <= clock < self.start
        return is_within and self.last_day in (None, day) and (not self.weekdays or day.weekday() in self.weekdays)

    def replaces(self, old: "Seclusion") -> bool:
        """New hours for the same room, days and half of the day."""
        theirs, ours = ((e.person, e.room, e.weekdays, e.last_day, e.start < _NOON) for e in (old, self))
        return theirs == ours
