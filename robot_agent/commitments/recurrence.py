"""The parts of an RFC 5545 recurrence that a household's reminders use."""

from dataclasses import dataclass, replace
from datetime import timedelta

_DAY_CODES = ("MO", "TU", "WE", "TH", "FR", "SA", "SU")
_ELAPSED_UNITS = {"MINUTELY": timedelta(minutes=1), "HOURLY": timedelta(hours=1)}


@dataclass(frozen=True)
class Rule:
    frequency: str
    interval: int = 1
    weekdays: tuple[int, ...] = ()  # Monday is 0
    weeks: tuple[int, ...] = ()  # which of those weekdays in the month; -1 is the last
    month_days: tuple[int, ...] = ()  # -1 is the last
    week_start: int = 0

    @classmethod
    def parse(cls, text: str) -> "Rule":
        parts = dict(part.split("=") for part in text.split(";"))
        days = [day for day in parts.get("BYDAY", "").split(",") if day]
        return cls(
            parts["FREQ"],
            int(parts.get("INTERVAL", 1)),
            tuple(sorted({_DAY_CODES.index(day[-2:]) for day in days})),
            tuple(dict.fromkeys(int(day[:-2]) for day in days if day[:-2])),
            tuple(int(day) for day in parts.get("BYMONTHDAY", "").split(",") if day),
            _DAY_CODES.index(parts.get("WKST", "MO")),
        )

    def __str__(self) -> str:
        parts = {
            "FREQ": self.frequency,
            "INTERVAL": self.interval,
            "BYDAY": ",".join(f"{week}{_DAY_CODES[day]}" for week in self.weeks or ("",) for day in self.weekdays),
            "BYMONTHDAY": ",".join(map(str, self.month_days)),
            "WKST": _DAY_CODES[self.week_start] if self.week_start else "",
        }
        return ";".join(f"{name}={value}" for name, value in parts.items() if value)

    @property
    def names_days(self) -> bool:
        return bool(self.weekdays or self.month_days)

    @property
    def elapsed_step(self) -> timedelta | None:
        """The time between occurrences, if they are counted in hours or minutes."""
        unit = _ELAPSED_UNITS.get(self.frequency)
        return unit * self.interval if unit else None

    def says_when_next(self, ahead: timedelta) -> bool:
        """Whether a listener can tell from the rule and its hour alone that the next is this far `ahead`."""
        is_plain = self.frequency == "DAILY" or (self.frequency == "WEEKLY" and self.names_days)
        return self.interval == 1 and is_plain and ahead < timedelta(days=1 if self.frequency == "DAILY" else 7)

    def moved(self, days: int) -> "Rule":
        """The rule whose occurrences all fall that many days later."""
        month_days = self.month_days or tuple(
            day for week in self.weeks for day in (range(week * 7 - 6, week * 7 + 1) if week > 0 else range(-7, 0))
        )
        return replace(
            self,
            weekdays=tuple(sorted((day + days) % 7 for day in self.weekdays)),
            weeks=(),
            month_days=tuple(_moved_in_month(day, days) for day in month_days),
            week_start=(self.week_start + days) % 7 if self.frequency == "WEEKLY" and self.interval > 1 else 0,
        )


def _moved_in_month(day: int, days: int) -> int:
    # There is no day 0: the day before the first is -1.
    index = (day - 1 if day > 0 else day) + days
    return index % 31 + 1 if index >= 0 else -((-index - 1) % 31 + 1)
