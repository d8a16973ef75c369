"""The days that a sentence speaks of, worked out from the day on which it was said."""

import re
from datetime import date, timedelta

from dateutil.relativedelta import relativedelta

from robot_agent.memory.lexicon import Period

_MONTHS = "january february march april may june july august september october november december"
WEEKDAY = "monday|tuesday|wednesday|thursday|friday|saturday|sunday"
_COUNTS = "one two three four five six seven eight nine ten eleven twelve"
_NUMBERS = {"a": 1, "an": 1, "couple of": 2, "few": 3} | {word: n for n, word in enumerate(_COUNTS.split(), 1)}
_MONTH = rf"(?P<month>{'|'.join(_MONTHS.split())}|(?:jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec)\b\.?)"
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th)?"
_YEAR = r"(?P<year>(?:19|20)\d\d)"
_COUNT = rf"(?P<count>\d{{1,3}}|{'|'.join(_NUMBERS)}) (?P<unit>day|week|weekend|month|year)s?"
_NAMED_DAYS = {
    "day before yesterday": -2,
    "day after tomorrow": 2,
    "yesterday": -1,
    "last night": -1,
    "tomorrow": 1,
    **dict.fromkeys(("today", "tonight", "this morning", "this afternoon", "this evening"), 0),
}
# The more exact forms come first.
_FORMS = [
    re.compile(rf"\b(?:{form})(?!\w)", re.IGNORECASE)
    for form in (
        rf"{_YEAR}-(?P<month>\d\d)-{_DAY}",
        rf"{_DAY} (?:of )?{_MONTH}(?:,? ?{_YEAR})?",
        rf"{_MONTH} (?:the )?{_DAY}(?:,? ?{_YEAR})?",
        rf"{_MONTH},? (?:of )?{_YEAR}",
        rf"(?P<named>{'|'.join(_NAMED_DAYS)})",
        rf"(?:(?P<which>last|past|next|this) )?(?P<weekday>{WEEKDAY})",
        rf"{_COUNT} (?P<ago>ago|back)",
        rf"in {_COUNT}",
        r"(?P<which>last|past|next|this) (?P<unit>weekend|week|month|year)",
        rf"(?:in|during|of|early|late|mid|(?P<which>last|next|this))[ -]{_MONTH}",
        rf"(?:in|during|of) {_YEAR}",
    )
]
_LOOKS_AHEAD = re.compile(r"\b(?:will|going to|gonna|is|are|am)\b|'(?:ll|m|re)\b", re.IGNORECASE)
_LOOKS_BACK = re.compile(r"\b(?:did|was|were|had|went|came|saw|said|told|\w{3,}ed)\b", re.IGNORECASE)
_STEPS = {"last": -1, "past": -1, "this": 0, "next": 1}


def period_in(text: str, today: date) -> Period | None:
    for form in _FORMS:
        if match := form.search(text):
            parts = {name: value.casefold() for name, value in match.groupdict().items() if value}
            is_ahead = bool(_LOOKS_AHEAD.search(text)) and not _LOOKS_BACK.search(text)
            try:
                return Period(*_days(parts, today, is_ahead), match[0])
            except (ValueError, OverflowError, KeyError):  # Such as 31 February.
                continue
    return None


def _days(parts: dict[str, str], today: date, is_ahead: bool) -> tuple[date, date]:
    which = parts.get("which")
    if "named" in parts:
        return _span("day", today, _NAMED_DAYS[parts["named"]])
    if "weekday" in parts:
        ahead = (WEEKDAY.split("|").index(parts["weekday"]) - today.weekday()) % 7
        if which in ("last", "past"):
            return _span("day", today, ahead - 7)
        return _span("day", today, (ahead or 7) if which == "next" else ahead if is_ahead else -(-ahead % 7))
    if "count" in parts:
        count = _NUMBERS.get(parts["count"]) or int(parts["count"])
        return _span(parts["unit"], today, -count if "ago" in parts else count)
    if "unit" in parts:
        return _span(parts["unit"], today, _STEPS[parts["which"]])
    if "month" not in parts:
        return _span("year", date(int(parts["year"]), 1, 1), 0)
    names = [name[:3] for name in _MONTHS.split()]
    month = int(parts["month"]) if parts["month"].isdigit() else names.index(parts["month"][:3]) + 1
    unit, day = ("day", int(parts["day"])) if "day" in parts else ("month", 1)
    if "year" in parts:
        return _span(unit, date(int(parts["year"]), month, day), 0)
    named, current = (month, day), (today.month, today.day if unit == "day" else 1)
    if which == "next" or (is_ahead and not which):
        years = int(named < current or (named == current and which == "next"))
    else:
        years = 0 if which == "this" else -int(named > current or (named == current and which == "last"))
    return _span(unit, date(today.year + years, month, day), 0)


def _span(unit: str, day: date, steps: int) -> tuple[date, date]:
    """The calendar's day, week, weekend, month or year that lies `steps` on from that of `day`."""
    if unit == "day":
        return day + timedelta(steps), day + timedelta(steps)
    if unit in ("week", "weekend"):
        monday = day + timedelta(7 * steps - day.weekday())
        return monday + timedelta(5 if unit == "weekend" else 0), monday + timedelta(6)
    length = relativedelta(months=1 if unit == "month" else 12)
    first = day.replace(day=1, month=day.month if unit == "month" else 1) + length * steps
    return first, first + length - timedelta(1)
