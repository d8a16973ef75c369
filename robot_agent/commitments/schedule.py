"""When something falls due, once or repeatedly."""

from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta, timezone

from dateutil.rrule import rrulestr

from robot_agent.civil_time import Zone


@dataclass(frozen=True)
class Schedule:
    """`start` is civil time and `rule` an RFC 5545 recurrence, so "every day at eight" holds across a clock change.

    With a `utc_offset`, as for "in an hour" and "every four hours", time is counted as it elapses instead.
    """

    start: datetime
    rule: str = ""
    utc_offset: timedelta | None = None
    skipped: tuple[date, ...] = ()

    def without(self, day: date) -> "Schedule":
        return replace(self, skipped=(*self.skipped, day))

    def first(self, zone: Zone) -> datetime:
        return self._instant(self.start, zone)

    def next_after(self, instant: datetime, zone: Zone) -> datetime | None:
        if not self.rule:
            return None
        shown = zone.local(instant) if self.utc_offset is None else instant.astimezone(timezone(self.utc_offset))
        # Start a little early: a time that the clocks skip falls later than it reads.
        candidates = rrulestr(self.rule, dtstart=self.start).xafter(shown.replace(tzinfo=None) - timedelta(hours=2))
        kept = (civil for civil in candidates if civil.date() not in self.skipped)
        return next((due for civil in kept if (due := self._instant(civil, zone)) > instant), None)

    def _instant(self, civil: datetime, zone: Zone) -> datetime:
        return zone.instant(civil if self.utc_offset is None else civil.replace(tzinfo=timezone(self.utc_offset)))
