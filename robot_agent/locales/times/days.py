"""Days and stretches of days: "next Friday", "the 3rd of May", "the last Monday of June", "this weekend"."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date, datetime, time, timedelta
from functools import partial

from dateutil import parser, rrule
from dateutil.easter import easter
from dateutil.relativedelta import relativedelta

from robot_agent.commitments.recurrence import Rule
from robot_agent.dialogue.timing import Clock
from robot_agent.locales.times.grammar import Step, in_a_time
from robot_agent.locales.times.spans import is_whole_days, length
from robot_agent.locales.times.words import DAYS_AFTER_EASTER, FEASTS, UNITS

Period = tuple[date, date]
Weekdays = tuple[int, ...]

_DAY = timedelta(days=1)
_WEEK = timedelta(weeks=1)
_YEARS = range(1900, 2200)
_LEAP_YEAR = 2000


def next_weekday(now: datetime, weekdays: Weekdays, which: int | None = None) -> date:
    """A weekday is never today unless it is "this" one, and "next" is never tomorrow in the same week."""
    today = now.date()
    if which == -1:
        return today - _WEEK + relativedelta(weekday=weekdays[0])
    skipped = 0 if which == 0 else 2 if which == 1 and today.weekday() < 6 else 1
    return today + relativedelta(days=skipped, weekday=weekdays[0])


def next_place(now: datetime, place: Rule, month: int | None = None) -> date:
    """The next day that is, for instance, the 15th or the last Friday of its month."""
    if month and place.month_days:
        date(_LEAP_YEAR, month, abs(place.month_days[0]))  # Raises for a day that never comes.
    rule = f"{place};BYMONTH={month}" if month else str(place)
    first: datetime = rrule.rrulestr(rule, dtstart=datetime.combine(now.date(), time()))[0]
    return first.date()


def _month_day(_now: datetime, number: int) -> Rule:
    if number not in (-1, *range(1, 32)):
        raise ValueError
    return Rule("MONTHLY", month_days=(number,))


def weekday_of_month(_now: datetime, week: int, weekdays: Weekdays) -> Rule | None:
    return Rule("MONTHLY", weekdays=weekdays, weeks=(week,)) if week in (-1, 1, 2, 3, 4, 5) else None


def _last_weekday(now: datetime, weekdays: Weekdays) -> Rule | None:
    return weekday_of_month(now, -1, weekdays)


def _place_in(_now: datetime, place: Rule, period: Period) -> date | None:
    first, last = period
    if not place.weekdays and len(place.month_days) == 1:
        (number,) = place.month_days
        day = last if number == -1 else first + (number - 1) * _DAY
    elif len(place.weekdays) == len(place.weeks) == 1:
        nth = rrule.weekdays[place.weekdays[0]](place.weeks[0])
        day = (last if place.weeks[0] < 0 else first) + relativedelta(weekday=nth)
    else:
        return None
    if not first <= day <= last:
        raise ValueError
    return day


def _calendar_date(now: datetime, said: tuple[int, int], year: int | None = None) -> date | None:
    month, day = said
    if year is None:
        return next_place(now, _month_day(now, day), month)
    return date(year, month, day) if year in _YEARS else None


def _numeric_date(now: datetime, digits: str) -> date | None:
    """Only if it reads one way: 25/12 does, and 5/12 does not."""
    numbers = digits.replace(".", "/").replace("-", "/").split("/")
    if len(numbers) > 3 or not all(number.isdecimal() for number in numbers):
        return None
    if len(numbers[0]) == 4 and len(numbers) == 3:
        return _calendar_date(now, (int(numbers[1]), int(numbers[2])), int(numbers[0]))
    if len(numbers) < 2 or (max(map(int, numbers[:2])) <= 12 and int(numbers[0]) != int(numbers[1])):
        return None
    month, day = sorted(map(int, numbers[:2]))
    if day > 31:
        return None
    year = parser.parserinfo().convertyear(int(numbers[2])) if numbers[2:] else None
    return _calendar_date(now, (month, day), year)


def _feast(now: datetime, which: int | None, year: int | None, *, day_in: Callable[[int], date]) -> date | None:
    if year is not None:
        return day_in(year) if year in _YEARS else None
    days = [day_in(now.year + offset) for offset in (-1, 0, 1)]
    return max(day for day in days if day < now.date()) if which == -1 else min(d for d in days if d >= now.date())


def _feast_steps(pattern: str, day_in: Callable[[int], date]) -> list[Step]:
    read = partial(_feast, day_in=day_in)
    return [
        in_a_time(f"WHICH? {pattern} NUMBER", "DAY", read),
        in_a_time(f"WHICH? {pattern}", "DAY", lambda now, which: read(now, which, None)),
        Step(f"<on|at {pattern}", "DAY", lambda now: read(now, None, None)),
    ]


def _period(now: datetime, which: int, unit: relativedelta) -> Period | None:
    today = now.date()
    starts = {"week": today - today.weekday() * _DAY, "month": today.replace(day=1), "year": date(today.year, 1, 1)}
    first = next((start + unit * which for name, start in starts.items() if UNITS[name] == unit), None)
    return (first, first + unit - _DAY) if first else None


def _weekend(now: datetime, which: int | None = None) -> Period:
    sunday = now.date() + relativedelta(weekday=6) + (which or 0) * _WEEK
    return sunday - _DAY, sunday


def _month(now: datetime, which: int | None, month: int, year: int | None = None) -> Period | None:
    if year is None:
        year = now.year - (month >= now.month) if which == -1 else now.year + (month < now.month + (which or 0))
    first = date(year, month, 1) if year in _YEARS else None
    return (first, first + relativedelta(day=31)) if first else None


def _weekday_in(_now: datetime, weekdays: Weekdays, period: Period) -> date | None:
    day = period[0] + relativedelta(weekday=weekdays[0])
    return day if day <= period[1] < period[0] + _WEEK else None


def _week_of(_now: datetime, number: int, period: Period, first_weekday: int) -> Period | None:
    """The nth week or weekend that begins in a period; for -1, the last that ends in it."""
    nth = rrule.weekdays[first_weekday](number) if number > 0 else rrule.SU(-1)
    day = period[0 if number > 0 else 1] + relativedelta(weekday=nth)
    sunday = day + relativedelta(weekday=6)
    return (sunday - (6 - first_weekday) * _DAY, sunday) if period[0] <= day <= period[1] else None


def _stretch(_now: datetime, first: date, last: date) -> Period | None:
    last += _WEEK if first - _WEEK < last < first else timedelta()
    return (first, last) if first <= last else None


def _ahead(now: datetime, which: int, span: relativedelta) -> Period | None:
    ends = sorted((now.date(), (now + span * which).date()))
    return (ends[0], ends[1]) if which and is_whole_days(span) else None


def _after(_now: datetime, span: relativedelta, day: date) -> date | None:
    return day + span if is_whole_days(span) else None


def _counted_from(now: datetime, place: Rule, day: date) -> date | None:
    """ "The third Tuesday after Christmas"."""
    is_counted = _is_one(place) and min(place.weeks + place.month_days) > 0
    return _place_in(now, place, (day + _DAY, day + 6 * _WEEK)) if is_counted else None


def _agreeing(_now: datetime, weekdays: Weekdays, day: date) -> date | None:
    return day if day.weekday() in weekdays else None


def _both(_now: datetime, first: Rule, second: Rule) -> Rule | None:
    if first.weekdays != second.weekdays:
        return None
    return replace(first, weeks=first.weeks + second.weeks, month_days=first.month_days + second.month_days)


def day_of(now: datetime, said: date | Weekdays | Rule) -> date:
    """The day that a DAY, a WEEKDAY or a PLACE stands for."""
    if isinstance(said, Rule):
        return next_place(now, said)
    return said if isinstance(said, date) else next_weekday(now, said)


def _stretch_said(now: datetime, first: date | Weekdays | Rule, last: date | Weekdays | Rule) -> Period | None:
    if isinstance(first, Rule) and isinstance(last, date):  # "the 3rd to the 7th of June"
        start = _place_in(now, first, (last.replace(day=1), last))
        return (start, last) if start else None
    start = day_of(now, first)
    return _stretch(now, start, day_of(datetime.combine(start, time()), last))


def _in_weeks(now: datetime, span: relativedelta, weekdays: Weekdays) -> date | None:
    weeks, rest = divmod(length(now, span), _WEEK)
    week = None if rest else _period(now, weeks, UNITS["week"])
    return week and _weekday_in(now, weekdays, week)


def _weeks(_now: datetime, first: int, second: int, weekdays: Weekdays) -> Rule | None:
    return Rule("MONTHLY", weekdays=weekdays, weeks=(first, second)) if 0 < first < second <= 5 else None


def _is_one(place: Rule) -> bool:
    return len(place.weeks + place.month_days) == 1


_NUMBER = "NUMBER|PADDED"
_NOT_AN_HOUR = ">!HALF_DAY|oclock|UNIT"

# A DATE is a month and a day. A PLACE is a day's place in any month: the 15th, or the second Tuesday.
DATES = [
    *(
        step
        for pattern, offset in FEASTS.items()
        for step in _feast_steps(pattern, partial(lambda offset, year: date(year, 1, 1) + offset, offset))
    ),
    *(
        step
        for pattern, days in DAYS_AFTER_EASTER.items()
        for step in _feast_steps(pattern, partial(lambda days, year: easter(year) + days * _DAY, days))
    ),
    in_a_time("1st|last thing", "UNREAD"),
    Step("<the|MONTH 20 second", "ORDINAL", lambda now: 22),
    Step("<the|MONTH second >$|,|.|at|and|in", "ORDINAL", lambda now: 2),
    Step("MONTH the? ORDINAL >!WEEKDAY|week|weekend", "DATE", lambda now, month, day: (month, day)),
    Step("the? ORDINAL day? of? MONTH", "DATE", lambda now, day, month: (month, day)),
    Step(f"<!at the? {_NUMBER} of? MONTH", "DATE", lambda now, day, month: (month, day) if day < 100 else None),
    Step(f"MONTH the? {_NUMBER} {_NOT_AN_HOUR}", "DATE", lambda now, month, day: (month, day) if day < 100 else None),
]

DAYS = [
    Step(f"DATE ,|of? NUMBER {_NOT_AN_HOUR}", "DAY", _calendar_date),
    Step("DATE ,|of? WHICH year", "DAY", lambda now, said, which: _calendar_date(now, said, now.year + which)),
    Step("every >DATE", "RULE", lambda now: Rule("YEARLY")),
    Step("DATE", "DAY", _calendar_date),
    in_a_time("NUMERIC_DATE", "DAY", _numeric_date),
    Step("<on NUMERIC_DATE", "DAY", _numeric_date),
    Step("NEAR_DAY", "DAY", lambda now, days: now.date() + days * _DAY),
    in_a_time("this time", "CLOCK", lambda now: Clock(time(now.hour, now.minute))),
    Step("this >PART", "DAY", lambda now: now.date()),
    Step("last >night|evening", "DAY", lambda now: now.date() - _DAY),
    in_a_time("this|the? coming", "WHICH", lambda now: 0),
    Step("this past", "WHICH", lambda now: -1),
    # Places
    Step("the? ORDINAL and the? ORDINAL WEEKDAY|WEEKDAYS", "PLACE", _weeks),
    Step("the? ORDINAL WEEKDAY", "PLACE", weekday_of_month),
    Step("the? last WEEKDAY >of|in", "PLACE", _last_weekday),
    Step("<every last WEEKDAY", "PLACE", _last_weekday),
    in_a_time("the last WEEKDAY", "PLACE", _last_weekday),
    Step("the? last day >of|in|at|$", "PLACE", lambda now: _month_day(now, -1)),
    in_a_time("the? EDGE of the? day|DAY|PART", "UNREAD", lambda now, _edge, _day: True),
    Step("the? EDGE >of", "PLACE", _month_day),
    Step(
        "the? ORDINAL day? >!week|weekend",
        "PLACE",
        lambda now, number: _month_day(now, number) if number < 32 else None,
    ),
    in_a_time("the NUMBER >$|,|at", "PLACE", _month_day),
    in_a_time("<WEEKDAY NUMBER >$|,|at", "PLACE", lambda now, day: _month_day(now, day) if 12 < day < 32 else None),
    Step("PLACE ,? and? on? PLACE", "PLACE", _both),
    # Periods
    Step("the? UNIT after next", "PERIOD", lambda now, unit: _period(now, 2, unit)),
    Step("the? weekend after next", "PERIOD", lambda now: _weekend(now, 2)),
    Step("the? UNIT before last", "PERIOD", lambda now, unit: _period(now, -2, unit)),
    Step("<!for the? WHICH UNIT >!of", "PERIOD", _period),
    Step("<for WHICH UNIT", "PERIOD", _period),
    Step("the? WHICH weekend >!of", "PERIOD", _weekend),
    Step("<at|over|for|on the weekend", "PERIOD", _weekend),
    in_a_time("<!every|other|ORDINAL|except|but|not the? weekend >!of|in|PART", "PERIOD", _weekend),
    in_a_time("<!for the? WHICH SPAN", "PERIOD", _ahead),
    Step("MONTH of? WHICH year", "PERIOD", lambda now, month, which: _month(now, None, month, now.year + which)),
    Step("MONTH ,|of? NUMBER", "PERIOD", lambda now, month, year: _month(now, None, month, year)),
    Step(
        "PLACE of|in MONTH", "DAY", lambda now, place, month: next_place(now, place, month) if _is_one(place) else None
    ),
    Step("WHICH MONTH", "PERIOD", _month),
    Step("<in|until|during MONTH", "PERIOD", lambda now, month: _month(now, None, month)),
    in_a_time("MONTH", "PERIOD", lambda now, month: _month(now, None, month)),
    in_a_time(
        "<in NUMBER", "PERIOD", lambda now, year: (date(year, 1, 1), date(year, 12, 31)) if year in _YEARS else None
    ),
    Step("PLACE of|in the? month", "PLACE"),
    Step("<of|in the UNIT", "PERIOD", lambda now, unit: _period(now, 0, unit)),
    Step("PLACE of|in? PERIOD", "DAY", _place_in),
    Step("the? NUMBER of PERIOD", "DAY", lambda now, number, period: _place_in(now, _month_day(now, number), period)),
    Step("the? ORDINAL|last week of|in PERIOD", "PERIOD", partial(_week_of, first_weekday=0)),
    Step("the? ORDINAL|last weekend of|in PERIOD", "PERIOD", partial(_week_of, first_weekday=5)),
    in_a_time("all UNIT", "PERIOD", lambda now, unit: _period(now, 0, unit)),
    in_a_time("the? week of DAY", "PERIOD", lambda now, day: _period(datetime.combine(day, time()), 0, UNITS["week"])),
    in_a_time("the? rest of PERIOD", "PERIOD", lambda now, period: _stretch(now, now.date(), period[1])),
    # Weekdays
    Step("<!every|other WEEKDAY of|in? PERIOD", "DAY", _weekday_in),
    Step("PERIOD ,? on? WEEKDAY", "DAY", lambda now, period, weekdays: _weekday_in(now, weekdays, period)),
    Step("the? WEEKDAY after next", "DAY", lambda now, weekdays: next_weekday(now, weekdays) + _WEEK),
    Step("the? WHICH WEEKDAY", "DAY", lambda now, which, weekdays: next_weekday(now, weekdays, which)),
    Step("WEEKDAY week", "DAY", lambda now, weekdays: next_weekday(now, weekdays) + _WEEK),
    Step("DAY week", "DAY", lambda now, day: day + _WEEK),
    Step(
        "NUMBER WEEKDAYS|WEEKDAY from now|today",
        "DAY",
        lambda now, count, weekdays: next_weekday(now, weekdays) + (count - 1) * _WEEK if count < 999 else None,
    ),
    Step(
        "NUMBER WEEKDAYS|WEEKDAY ago|back",
        "DAY",
        lambda now, count, weekdays: next_weekday(now, weekdays, -1) - (count - 1) * _WEEK if count < 999 else None,
    ),
    Step("WEEKDAY ,? PLACE", "DAY", lambda now, days, place: _agreeing(now, days, next_place(now, place))),
    Step("<!every|other|and|,|to|or WEEKDAY ,? DAY", "DAY", _agreeing),
    Step("DAY ,? WEEKDAY", "DAY", lambda now, day, weekdays: _agreeing(now, weekdays, day)),
    Step(
        "the? WEEKDAY after|following DAY", "DAY", lambda now, days, day: day + relativedelta(days=1, weekday=days[0])
    ),
    Step("the? WEEKDAY before DAY", "DAY", lambda now, days, day: day + relativedelta(days=-7, weekday=days[0])),
    Step("PLACE after DAY", "DAY", _counted_from),
]

_NAMED = "DAY|WEEKDAY"


# After recurrences have taken the weekdays that are theirs.
RELATIVE_DAYS = [
    Step(f"the? day after {_NAMED}", "DAY", lambda now, day: day_of(now, day) + _DAY),
    Step(f"the? day before {_NAMED}", "DAY", lambda now, day: day_of(now, day) - _DAY),
    Step(
        f"<!for|in|every SPAN from|after|on? {_NAMED}",
        "DAY",
        lambda now, span, day: _after(now, span, day_of(now, day)),
    ),
    Step("in SPAN from DAY", "DAY", _after),
    Step(f"SPAN before {_NAMED}", "DAY", lambda now, span, day: _after(now, -span, day_of(now, day))),
    Step("SPAN ago", "DAY", lambda now, span: _after(now, -span, now.date())),
    Step("in SPAN time? on WEEKDAY", "DAY", _in_weeks),
    Step("WEEKDAY in SPAN time?", "DAY", lambda now, days, span: _in_weeks(now, span, days)),
    Step(f"from|between {_NAMED}|PLACE to|-|through|and {_NAMED}|PLACE", "PERIOD", _stretch_said),
    Step(f"<!CLOCK {_NAMED}|PLACE to|-|through {_NAMED}|PLACE", "PERIOD", _stretch_said),
]
