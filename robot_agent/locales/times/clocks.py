"""Times of day: "6:30", "half six", "ten to four in the afternoon"."""

from dataclasses import replace
from datetime import date, datetime, time, timedelta

from dateutil import parser
from dateutil.relativedelta import relativedelta

from robot_agent.dialogue.timing import Clock
from robot_agent.locales.times.grammar import Step, in_a_time
from robot_agent.locales.times.spans import length


def _clock(_now: datetime, hour: int, minute: int | None = None) -> Clock | None:
    return Clock(time(hour % 24, minute or 0), 1 <= hour <= 12) if hour <= 24 and (minute or 0) < 60 else None


def _with_minutes(now: datetime, hour: int, minute: int) -> Clock | None:
    return _clock(now, hour, minute) if minute >= 10 else None


def _padded(now: datetime, hour: int, minute: int | None) -> Clock | None:
    clock = _clock(now, hour, minute)
    return clock and clock.settled(clock.at)


def _digital(_now: datetime, digits: str) -> Clock | None:
    if digits == "24:00":
        return Clock(time(), ends_day=True)
    try:
        at = parser.parse(digits).time().replace(microsecond=0)
    except ValueError:
        return None
    return Clock(at, 1 <= at.hour <= 12 and not digits.startswith("0"))


def _dotted(now: datetime, digits: str) -> Clock | None:
    hour, minute = digits.split(".")
    return (
        _digital(now, f"{hour}:{minute}") if hour and len(minute) == 2 and _clock(now, int(hour), int(minute)) else None
    )


def _run_together(now: datetime, number: int) -> Clock | None:
    return _clock(now, *divmod(number, 100)) if number >= 100 else _clock(now, number)


def _military(now: datetime, number: int, minute: int | None = None) -> Clock | None:
    return _padded(now, *divmod(number, 100)) if number >= 100 else _padded(now, number, minute)


def _in_half(_now: datetime, clock: Clock, hours: int) -> Clock:
    if clock.at.hour > 12 and not hours:
        raise ValueError
    return clock.settled(clock.at.replace(hour=clock.at.hour % 12 + hours))


def _moved(clock: Clock, by: timedelta) -> Clock | None:
    said = datetime.combine(date(2000, 1, 2), clock.at)
    moved = said + by
    if abs(by) >= timedelta(hours=12) or (moved.day > said.day and not clock.either_half):
        return None
    return replace(clock, at=moved.time(), ends_day=clock.ends_day and moved >= said)


def _past(now: datetime, span: relativedelta, clock: Clock) -> Clock | None:
    return _moved(clock, length(now, span))


def _short_of(now: datetime, span: relativedelta, clock: Clock) -> Clock | None:
    return _moved(clock, -length(now, span))


def _minutes_past(_now: datetime, count: int) -> relativedelta | None:
    return relativedelta(minutes=count) if 0 < count < 60 else None


def _minutes_to(_now: datetime, count: int) -> relativedelta | None:
    """ "Ten to four" is a clock, where "two to four" is more likely a stretch of time."""
    return relativedelta(minutes=-count) if count in (5, 10) or 12 < count < 30 else None


_HOURS = "NUMBER|PADDED|DECIMAL|CLOCK"
_ANY = "HOUR|CLOCK"
_CLAUSE_ENDS = "$|.|,|;|!|to|and|so|then|please|sharp|on|at|DAY|WEEKDAY|NEAR_DAY|WHICH|RULE|PART_OF_DAY|in"

# Before spans are read, since "0700 hours" and "15h30" are none.
FORMAL_CLOCKS = [
    in_a_time("mid day", "CLOCK", lambda now: Clock(time(12))),
    in_a_time("mid night", "CLOCK", lambda now: Clock(time(), ends_day=True)),
    Step("DIGITAL hours|h?", "CLOCK", _digital),
    in_a_time("DIGITAL", "IMPOSSIBLE"),
    Step("<at DIGITAL", "IMPOSSIBLE"),
    in_a_time("<at NUMBER h >!NUMBER|PADDED", "CLOCK", _clock),
    Step("<at NUMBER hours", "CLOCK", lambda now, number: _military(now, number) if number >= 100 else None),
    in_a_time("<!in|for NUMBER|PADDED h NUMBER|PADDED >!m|minutes", "CLOCK", _padded),
]

PARTS = [
    in_a_time("<!SPAN after|before|past the? PART", "UNREAD"),
    in_a_time("the PART before|after >$|at|,", "UNREAD"),
    Step("in the? PART", "PART_OF_DAY"),
    Step("<at PART", "PART_OF_DAY"),
    Step("<DAY|WEEKDAY|WEEKDAYS|RULE PART", "PART_OF_DAY"),
    in_a_time("PART", "PART_OF_DAY"),
]

# An HOUR is a number that could be a time of day. A CLOCK is known to be one.
CLOCKS = [
    Step(f"a? quarter past|after >{_HOURS}", "OFFSET", lambda now: relativedelta(minutes=15)),
    Step(f"a? quarter to|until|before|of >{_HOURS}", "OFFSET", lambda now: relativedelta(minutes=-15)),
    Step(f"half past|after? >{_HOURS}", "OFFSET", lambda now: relativedelta(minutes=30)),
    Step(f"NUMBER past|after >{_HOURS}", "OFFSET", _minutes_past),
    Step(f"<!from|between|NUMBER NUMBER to|until|before|of >{_HOURS}", "LIKELY_OFFSET", _minutes_to),
    in_a_time("in NUMBER >$|,", "UNREAD"),
    in_a_time("NUMBER to|or|- SPAN", "UNREAD", lambda now, _least, _most: True),
    Step("<for|by|around|about NUMBER NUMBER", "CLOCK", _with_minutes),
    Step("NUMBER oh|o NUMBER", "HOUR", lambda now, hour, minute: _clock(now, hour, minute) if minute < 10 else None),
    in_a_time("oh|o NUMBER NUMBER?", "HOUR", _military),
    Step("NUMBER PADDED", "HOUR", _clock),
    Step("NUMBER NUMBER", "HOUR", _with_minutes),
    in_a_time(
        "NUMBER -|: NUMBER|PADDED", "HOUR", lambda now, h, m: _clock(now, h, m) if m > 24 or m in (0, 15) else None
    ),
    Step("PADDED NUMBER|PADDED?", "HOUR", _padded),
    Step("DECIMAL", "HOUR", _dotted),
    Step("NUMBER >HALF_DAY", "HOUR", _run_together),
    Step(f"<at NUMBER >{_CLAUSE_ENDS}", "HOUR", _run_together),
    in_a_time("NUMBER", "HOUR", _run_together),
    Step("NUMBER", "HOUR", _clock),
    Step(f"{_ANY} oclock|ish", "CLOCK"),
    Step(f"{_ANY} HALF_DAY", "CLOCK", _in_half),
    in_a_time(f"{_ANY} in the? HALF_DAY", "CLOCK", _in_half),
    in_a_time(f"{_ANY} a >!UNIT", "CLOCK", lambda now, clock: _in_half(now, clock, 0)),
    in_a_time(f"{_ANY} p", "CLOCK", lambda now, clock: _in_half(now, clock, 12)),
    Step("12 >noon|midday|midnight", "FILLER"),
    Step("HOUR at? noon|midday", "CLOCK", lambda now, clock: Clock(clock.at) if clock.at.hour == 12 else None),
    Step(
        "HOUR at? midnight", "CLOCK", lambda now, clock: Clock(time(), ends_day=True) if clock.at == time(12) else None
    ),
    Step(f"OFFSET {_ANY}", "CLOCK", _past),
    Step("LIKELY_OFFSET CLOCK", "CLOCK", _past),
    Step("LIKELY_OFFSET HOUR", "HOUR", _past),
    Step(f"<!for|every SPAN past|after|from {_ANY}", "CLOCK", _past),
    Step(f"<!for|every|from|by|in SPAN to|until {_ANY}", "CLOCK", _short_of),
    in_a_time("HOUR", "CLOCK"),
    Step("<at HOUR >!people|of|point|percent|%|degrees|UNIT|pounds|dollars", "CLOCK"),
    Step(f"<for|by|around|about|until HOUR >{_CLAUSE_ENDS}", "CLOCK"),
    Step("HOUR >PART_OF_DAY", "CLOCK"),
    Step("<CLOCK and|to|- HOUR >$|.|,|on|DAY|RULE|PART_OF_DAY", "CLOCK"),
    in_a_time("CLOCK ,? no|sorry|actually|rather ,? at? CLOCK", "CLOCK", lambda now, _said, meant: meant),
]
