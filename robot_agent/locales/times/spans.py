"""Lengths of time, and what each is for: "in ten minutes", "for an hour and a half", "the day before"."""

from datetime import datetime, timedelta

from dateutil.relativedelta import relativedelta

from robot_agent.locales.times.grammar import Step, in_a_time
from robot_agent.locales.times.words import UNITS

_LONGEST_YEARS = 200
_LETTERS = {"s": "second", "m": "minute", "h": "hour", "d": "day"}


def length(now: datetime, span: relativedelta) -> timedelta:
    return now + span - now


def is_whole_days(span: relativedelta) -> bool:
    return not (span.hours or span.minutes or span.seconds)


def _span(now: datetime, amount: float | str, unit: relativedelta) -> relativedelta:
    amount = float(amount)
    if amount * length(now, unit) > timedelta(days=366 * _LONGEST_YEARS):
        raise ValueError
    if months := (unit.years * 12 + unit.months) * amount:
        return relativedelta(months=int(months), days=round(months % 1 * 30))
    return relativedelta(seconds=round(amount * length(now, unit).total_seconds()))


def _fraction(_now: datetime, whole: int | None, digits: str) -> float | None:
    above, _, below = digits.partition("/")
    return (whole or 0) + int(above) / int(below) if below in ("2", "3", "4") else None


def _sum(now: datetime, first: relativedelta, second: relativedelta) -> relativedelta | None:
    """An hour and ten minutes is one span; ten minutes and five minutes are two."""
    shares_a_unit = any(getattr(first, unit) and getattr(second, unit) for unit in ("hours", "minutes", "seconds"))
    return first + second if length(now, second) < length(now, first) and not shares_a_unit else None


_ROUGHLY = "about|around|roughly|exactly|approximately|just|like|say?"
_MORE = "more|extra|further|additional|whole|full?"

SPANS = [
    Step("a? couple|pair of? more? >UNIT", "AMOUNT", lambda now: 2),
    Step("a few more? >UNIT", "AMOUNT", lambda now: 3),
    Step("<in|next|last|past|every few >UNIT", "AMOUNT", lambda now: 3),
    Step("a? half a? dozen", "AMOUNT", lambda now: 6),
    Step("a dozen", "AMOUNT", lambda now: 12),
    Step("NUMBER? and? NUMERIC_DATE of? a|an? >UNIT|h", "AMOUNT", _fraction),
    Step("NUMBER and a? half >UNIT", "AMOUNT", lambda now, whole: whole + 0.5),
    Step("NUMBER and a quarter >UNIT", "AMOUNT", lambda now, whole: whole + 0.25),
    Step("NUMBER quarter|quarters of? a|an? >UNIT", "AMOUNT", lambda now, count: count / 4),
    Step("a? quarter of? a|an? >UNIT", "AMOUNT", lambda now: 0.25),
    Step("a|1? half of? a|an? >UNIT", "AMOUNT", lambda now: 0.5),
    Step(f"<!TIMES|times a|an|another {_MORE} >UNIT", "AMOUNT", lambda now: 1),
    Step("AMOUNT|NUMBER UNIT and a half", "SPAN", lambda now, amount, unit: _span(now, amount + 0.5, unit)),
    Step("AMOUNT|NUMBER UNIT and a quarter", "SPAN", lambda now, amount, unit: _span(now, amount + 0.25, unit)),
    Step(f"another? AMOUNT|NUMBER|PADDED|DECIMAL {_MORE} UNIT", "SPAN", _span),
    *(
        in_a_time(
            f"AMOUNT|NUMBER|DECIMAL {letter}", "SPAN", lambda now, amount, unit=UNITS[name]: _span(now, amount, unit)
        )
        for letter, name in _LETTERS.items()
    ),
    Step("SPAN ,? and? SPAN >!before|beforehand|earlier|ahead", "SPAN", _sum),
    Step("SPAN and SPAN", "SPAN", _sum),
    in_a_time(
        "<in|for SPAN and? NUMBER >$",
        "SPAN",
        lambda now, span, minutes: _sum(now, span, relativedelta(minutes=minutes)) if span.hours else None,
    ),
]

USES = [
    Step("<!for|in the? day before >$|.|,|at|to|and", "AHEAD", lambda now: timedelta(days=1)),
    in_a_time("the? UNIT before|beforehand", "AHEAD", length),
    Step("SPAN before|beforehand|earlier", "AHEAD", length),
    Step("SPAN in advance", "AHEAD", length),
    in_a_time("SPAN ahead|early|prior|sooner", "AHEAD", length),
    Step("in|for? SPAN from right? now", "DELAY", length),
    Step("SPAN hence", "DELAY", length),
    Step(f"in|after {_ROUGHLY} a|an|another? {_MORE} SPAN '? time|more?", "DELAY", length),
    in_a_time("within about? SPAN", "DELAY", length),
    in_a_time("in|within the? next? SPAN|UNIT", "DELAY", length),
    in_a_time("SPAN '? time", "DELAY", length),
    Step("for about|around? the? next|coming? SPAN", "LASTING", length),
    Step("for the next|coming UNIT", "LASTING", length),
    in_a_time("<!after|before SPAN more|longer|later|extra? >!after|ago|past", "LASTING", length),
]
