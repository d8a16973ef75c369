"""Says a recurrence in words."""

from dataclasses import replace
from itertools import combinations

from robot_agent.commitments.recurrence import Rule
from robot_agent.commitments.schedule import Schedule
from robot_agent.locales.times.words import WEEKDAY_NAMES, WORKING_WEEK

_UNITS = {
    "MINUTELY": "minute",
    "HOURLY": "hour",
    "DAILY": "day",
    "WEEKLY": "week",
    "MONTHLY": "month",
    "YEARLY": "year",
}
_WEEKS = {1: "first", 2: "second", 3: "third", 4: "fourth", 5: "fifth", -1: "last"}


def recurrence_phrase(schedule: Schedule) -> str:
    """Its rule with no hour, such as "every other week"; empty if it has none."""
    return _phrase(Rule.parse(schedule.rule)) if schedule.rule else ""


def _phrase(rule: Rule) -> str:
    unit = _UNITS.get(rule.frequency, "second")
    is_other = rule.interval == 2 and not rule.elapsed_step
    every = "every " + (unit if rule.interval == 1 else f"other {unit}" if is_other else f"{rule.interval} {unit}s")
    days = "weekday" if rule.weekdays == WORKING_WEEK else _listed([WEEKDAY_NAMES[day] for day in rule.weekdays])
    if rule.weeks:
        return f"on the {_listed([_WEEKS[week] for week in rule.weeks])} {days} of {every}"
    if rule.month_days and rule.weekdays:
        return _moved_phrase(rule) or f"on one {days} of {every}"
    if rule.month_days:
        return f"on the {_listed([_month_day(day) for day in rule.month_days])} of {every}"
    if not rule.weekdays:
        return every
    if rule.frequency != "WEEKLY" or rule.interval > 2:
        return f"{every} on {days}{'s' * (rule.weekdays == WORKING_WEEK)}"
    return f"every {'other ' * is_other}{'day' if len(rule.weekdays) == 7 and not is_other else days}"


def _moved_phrase(rule: Rule) -> str | None:
    """A rule that `Rule.moved` made of one such as "the second Tuesday", said by way of that one."""
    for days in (*range(-1, -15, -1), 1):
        for weeks in combinations(_WEEKS, len(rule.month_days) // 7):
            source = replace(rule.moved(-days), weeks=weeks, month_days=())
            if set(source.moved(days).month_days) == set(rule.month_days):
                gap = "the day" if abs(days) == 1 else f"{-days} days"
                return f"{gap} {'before' if days < 0 else 'after'} {_phrase(source).removeprefix('on ')}"
    return None


def _month_day(day: int) -> str:
    if day < 0:
        return "last day" if day == -1 else f"{_month_day(-day)} last day"
    return f"{day}{'th' if 11 <= day <= 13 else {1: 'st', 2: 'nd', 3: 'rd'}.get(day % 10, 'th')}"


def _listed(words: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))
