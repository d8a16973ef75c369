"""The grammar's words, each with its kind and value."""

from datetime import time

from dateutil.parser import parserinfo
from dateutil.relativedelta import MO, SU, TH, relativedelta

from robot_agent.dialogue.timing import PART_HOURS, Clock

Meaning = tuple[str, object]

WEEKDAY_NAMES = tuple(names[-1] for names in parserinfo.WEEKDAYS)
WORKING_WEEK = (0, 1, 2, 3, 4)
WEEKEND = (5, 6)
UNITS = {
    "second": relativedelta(seconds=1),
    "minute": relativedelta(minutes=1),
    "hour": relativedelta(hours=1),
    "day": relativedelta(days=1),
    "week": relativedelta(weeks=1),
    "month": relativedelta(months=1),
    "year": relativedelta(years=1),
    "fortnight": relativedelta(weeks=2),
    "decade": relativedelta(years=10),
}
WEEKDAYS = {name.lower(): (day,) for day, name in enumerate(WEEKDAY_NAMES)}
MONTHS = {names[-1].lower(): month for month, names in enumerate(parserinfo.MONTHS, 1)}

MEANINGS: dict[str, Meaning] = {
    **{name: ("WEEKDAY", days) for name, days in WEEKDAYS.items()},
    **{f"{name}s": ("WEEKDAYS", days) for name, days in WEEKDAYS.items()},
    "weekdays": ("WEEKDAYS", WORKING_WEEK),
    "weekends": ("WEEKDAYS", WEEKEND),
    **{name: ("MONTH", month) for name, month in MONTHS.items()},
    **{name + plural: ("UNIT", unit) for name, unit in UNITS.items() for plural in ("", "s")},
    **{part: ("PART", part) for part in PART_HOURS},
    **dict.fromkeys(("this", "current"), ("WHICH", 0)),
    **dict.fromkeys(("next", "following"), ("WHICH", 1)),
    **dict.fromkeys(("last", "previous", "past"), ("WHICH", -1)),
    **dict.fromkeys(("start", "beginning"), ("EDGE", 1)),
    "end": ("EDGE", -1),
    **{word: ("NEAR_DAY", days) for word, days in (("yesterday", -1), ("today", 0), ("tomorrow", 1))},
    **{word: ("CLOCK", Clock(time(12))) for word in ("noon", "midday")},
    "midnight": ("CLOCK", Clock(time(0), ends_day=True)),
    "am": ("HALF_DAY", 0),
    "pm": ("HALF_DAY", 12),
    **{word: ("TIMES", count) for count, word in enumerate(("once", "twice", "thrice"), 1)},
}

# Each is counted from the first of January. Easter is the library's.
FEASTS = {
    "christmas eve": relativedelta(month=12, day=24),
    "christmas day?": relativedelta(month=12, day=25),
    "boxing day": relativedelta(month=12, day=26),
    "new year's|years|year eve": relativedelta(month=12, day=31),
    "new year's|years|year day?": relativedelta(),
    "st|saint? valentine's|valentines|valentine day?": relativedelta(month=2, day=14),
    "st|saint patrick's|patricks day": relativedelta(month=3, day=17),
    "halloween|hallowe'en day?": relativedelta(month=10, day=31),
    "thanksgiving day?": relativedelta(month=11, weekday=TH(4)),
    "black friday": relativedelta(month=11, day=23, weekday=4),
    "memorial day": relativedelta(month=5, day=31, weekday=MO(-1)),
    "labor day": relativedelta(month=9, weekday=MO(1)),
    "father's|fathers day": relativedelta(month=6, weekday=SU(3)),
}
DAYS_AFTER_EASTER = {"good friday": -2, "easter monday": 1, "easter sunday|day?": 0}

PREPOSITIONS = frozenset(("at", "on", "in", "for", "by", "around", "about", "of", "the", "from"))
# What may be left over in a time without changing it.
FILLERS = PREPOSITIONS | frozenset(
    "a an to and then but also only just again please sharp exactly precisely promptly approximately approx roughly "  # noqa: SIM905
    "round near ish so time long total during within as well both starting beginning um uh er oclock that coming "
    "sometime like".split()
)
