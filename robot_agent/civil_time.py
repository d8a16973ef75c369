"""Civil time. An instant is a datetime with a fixed UTC offset, so adding and comparing never meet a clock change."""

from datetime import date, datetime, time, timedelta, timezone, tzinfo

from dateutil import tz

from robot_agent.errors import InputError


class Zone:
    """A household's time zone: the one named, or else the machine's."""

    def __init__(self, name: str | None = None) -> None:
        rules = tz.gettz(name) if name else tz.gettz() or tz.UTC
        if rules is None:
            raise InputError(f"unknown time zone {name!r}; use a name such as Europe/London")
        self._rules: tzinfo = rules

    def local(self, instant: datetime) -> datetime:
        """The same instant, as the household's clocks show it."""
        return _fixed(instant.astimezone(self._rules))

    def instant(self, civil: datetime) -> datetime:
        """When the clocks show `civil`. Of a repeated time, the first; a skipped time falls after the change."""
        if civil.tzinfo is not None:
            return self.local(civil)
        return _fixed(tz.resolve_imaginary(civil.replace(tzinfo=self._rules)))

    def at(self, day: date, clock: time) -> datetime:
        return self.instant(datetime.combine(day, clock))

    def next_at(self, clock: time, after: datetime) -> datetime:
        """The first instant later than `after` at which the clocks show `clock`."""
        day = self.local(after).date()
        today = self.at(day, clock)
        return today if today > after else self.at(day + timedelta(days=1), clock)

    def parse(self, text: str) -> datetime:
        """Read an ISO 8601 time. One without an offset is local."""
        try:
            return self.instant(datetime.fromisoformat(text.strip().upper().replace("Z", "+00:00")))
        except (ValueError, OverflowError):
            raise InputError(f"{text[:40]!r} is not a time; write it like 2027-05-08T13:56:00") from None


def local_iso(instant: datetime) -> str:
    return instant.replace(tzinfo=None).isoformat(timespec="seconds")


def _fixed(instant: datetime) -> datetime:
    return instant.replace(tzinfo=timezone(instant.utcoffset() or timedelta()), fold=0)
