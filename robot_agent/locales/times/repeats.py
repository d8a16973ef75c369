"""Recurrences: "every other day", "on weekdays", "the last Friday of every month"."""

from dataclasses import replace
from datetime import datetime

from dateutil.relativedelta import relativedelta

from robot_agent.commitments.recurrence import Rule
from robot_agent.locales.times.days import Weekdays, day_of, weekday_of_month
from robot_agent.locales.times.grammar import Step, in_a_time
from robot_agent.locales.times.spans import length
from robot_agent.locales.times.words import UNITS, WEEKEND, WORKING_WEEK

_MINUTES_IN = {"WEEKLY": 7 * 24 * 60, "DAILY": 24 * 60, "HOURLY": 60, "MINUTELY": 1}
_LONGEST_INTERVAL = 100


def _every(now: datetime, span: relativedelta) -> Rule | None:
    if months := span.years * 12 + span.months:
        return None if span.days else Rule("MONTHLY", months) if span.months else Rule("YEARLY", span.years)
    minutes = length(now, span).total_seconds() / 60
    whole = (Rule(name, int(minutes // size)) for name, size in _MINUTES_IN.items() if minutes % size == 0)
    return next(whole, None) if minutes else None


def _every_nth(now: datetime, count: int | None, unit: relativedelta) -> Rule | None:
    return _every(now, unit * (count or 1)) if (count or 1) < _LONGEST_INTERVAL else None


def _weekly(_now: datetime, count: int | None, weekdays: Weekdays) -> Rule | None:
    return Rule("WEEKLY", count or 1, weekdays) if (count or 1) < _LONGEST_INTERVAL else None


def _range(_now: datetime, first: Weekdays, last: Weekdays) -> Weekdays:
    return tuple(sorted((first[0] + offset) % 7 for offset in range((last[-1] - first[0]) % 7 + 1)))


def _joined(_now: datetime, first: Weekdays, second: Weekdays) -> Weekdays:
    return tuple(sorted({*first, *second}))


def _also_on(now: datetime, rule: Rule, weekdays: Weekdays) -> Rule | None:
    is_weekly = rule.frequency == "WEEKLY" and rule.weekdays
    return replace(rule, weekdays=_joined(now, rule.weekdays, weekdays)) if is_weekly else None


_ANY_DAYS = "WEEKDAY|WEEKDAYS"

# Before days are read: "every second Tuesday" is an interval, where "the second Tuesday" is a place in the month.
INTERVALS = [
    # "Two a day" counts tablets, and is no hour.
    in_a_time("NUMBER a|per day", "RULE", lambda now, _count: Rule("DAILY")),
    Step("<every other", "STEP", lambda now: 2),
    Step("<every ORDINAL >UNIT|WEEKDAY", "NTH", lambda now, count: count if count > 1 else None),
    Step(f"<every NTH {_ANY_DAYS} >of|in", "PLACE", weekday_of_month),
    Step("<every NTH day >of", "PLACE", lambda now, day: Rule("MONTHLY", month_days=(day,)) if day < 32 else None),
    in_a_time("week|work|working|school day|days", "WEEKDAYS", lambda now: WORKING_WEEK),
    Step("<every single", "STEP", lambda now: 1),
]

REPEATS = [
    Step("<every|STEP weekday", "WEEKDAYS", lambda now: WORKING_WEEK),
    Step("<every|STEP|except|but|not weekend", "WEEKDAYS", lambda now: WEEKEND),
    Step("weekday >RULE|every", "WEEKDAYS", lambda now: WORKING_WEEK),
    Step("weekend >RULE|every", "WEEKDAYS", lambda now: WEEKEND),
    in_a_time("weekday", "WEEKDAYS", lambda now: WORKING_WEEK),
    Step("<every WEEKDAY to|through|- WEEKDAY", "WEEKDAYS", _range),
    in_a_time(f"{_ANY_DAYS} to|through|- {_ANY_DAYS}", "WEEKDAYS", _range),
    Step(f"WEEKDAYS ,? and? on? {_ANY_DAYS}", "WEEKDAYS", _joined),
    Step("WEEKDAY ,? and? WEEKDAYS", "WEEKDAYS", _joined),
    Step(f"every STEP|NTH? {_ANY_DAYS}", "RULE", _weekly),
    Step(f"RULE ,? and? on? {_ANY_DAYS}", "RULE", _also_on),
    Step("every STEP|NTH? UNIT", "RULE", _every_nth),
    Step("every SPAN", "RULE", _every),
    Step("every PLACE", "RULE"),
    Step("every STEP|NTH? >PART", "RULE", lambda now, count: _every_nth(now, count, UNITS["day"])),
    Step("NUMBER times >a|an|per|RULE", "TIMES"),
    Step("<TIMES a|an|per UNIT", "RULE", _every),
    Step("TIMES >RULE", "COUNT"),
    Step(f"but? except|excluding|not|but|bar for|on|at? the? {_ANY_DAYS}", "EXCEPT"),
    Step(f"apart|other from|than on? {_ANY_DAYS}", "EXCEPT"),
    Step(f"EXCEPT ,? and|or? on? {_ANY_DAYS}", "EXCEPT", _joined),
]

# After all else is read.
LIMITS = [
    in_a_time("starting|start|beginning|from from|on|at|in? DAY|WEEKDAY|PLACE", "DAY", day_of),
    in_a_time("starting|start|beginning|from from|in? PERIOD", "DAY", lambda now, period: max(period[0], now.date())),
    in_a_time("from|starting right? now on|onwards?", "FILLER"),
    in_a_time("on the dot", "FILLER"),
    in_a_time("or so|thereabouts", "FILLER"),
    in_a_time("right|just? now", "NOW"),
    in_a_time("right|straight away", "NOW"),
    in_a_time("immediately", "NOW"),
    in_a_time("not after|past|beyond", "UNTIL"),
    in_a_time("no|not later than", "UNTIL"),
    in_a_time("up to|until", "UNTIL"),
    in_a_time("until|through|ending", "UNTIL"),
    in_a_time("only before", "UNTIL"),
    in_a_time("<CLOCK to|- >CLOCK", "UNTIL"),
    in_a_time("<DAY to >DAY|WEEKDAY|PERIOD|PLACE", "UNTIL"),
    in_a_time("between CLOCK >and", "FROM"),
    in_a_time("<FROM and", "UNTIL"),
    in_a_time("FROM", "CLOCK"),
    in_a_time("before|after >CLOCK", "FILLER"),
    in_a_time("before|after DAY|WEEKDAY|PLACE|PERIOD", "UNREAD"),
    in_a_time("later >DAY", "FILLER"),
    in_a_time("PLACE", "DAY_OF_MONTH"),
    Step("<on|at|by PLACE >$|.|,|;|!|at|to|in|that|about|and|CLOCK|PART_OF_DAY", "DAY_OF_MONTH"),
    Step("PLACE of? >RULE", "DAY_OF_MONTH"),
]
