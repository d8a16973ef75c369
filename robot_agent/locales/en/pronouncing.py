"""Rewrites times, dates and amounts as English speakers say them. eSpeak then reads the plain numbers well."""

import re
from collections.abc import Callable
from datetime import date

_MONTHS = "January|February|March|April|May|June|July|August|September|October|November|December"
_MONEY = {"$": ("dollar", "cents"), "£": ("pound", "pence"), "€": ("euro", "cents")}
_UNITS = {
    "mg": "milligram",
    "mcg": "microgram",
    "g": "gram",
    "kg": "kilogram",
    "ml": "millilitre",
    "mm": "millimetre",
    "cm": "centimetre",
    "km": "kilometre",
    "min": "minute",
}
_FRACTIONS = {"1/2": "a half", "1/3": "a third", "2/3": "two thirds", "1/4": "a quarter", "3/4": "three quarters"}
_STARTS = r"(?<![\w:/])(?<!\d[.,])"
_ENDS = r"(?![\w/]|[.,:]\d)"
_AMOUNT = r"\d{1,3}(?:,\d{3}){1,4}|\d{1,12}"
_HALF_OF_DAY = r"(?i: ?(?P<half>[ap])(?:m\b|\.m\b(?:\.(?=,| (?-i:[a-z])))?))"


def _clock(found: re.Match[str]) -> str:
    hour, minute = int(found["hour"]), int(found["minute"] or 0)
    minutes = f" oh {minute}" if 0 < minute < 10 else f" {minute}" if minute else ""
    # A time such as 7:30 may be in either half of the day, and is left so.
    half = found["half"] or ("p" if hour > 12 else "a" if found["hour"].startswith("0") else "")
    ending = f" {half.upper()}-M" if half else "" if minute else " o'clock"
    return f"{hour % 12 or 12}{minutes}{ending}"


def _iso_date(found: re.Match[str]) -> str:
    try:
        day = date.fromisoformat(found[0])
    except ValueError:
        return found[0]
    return f"{day.day} {_MONTHS.split('|')[day.month - 1]} {day.year}"


def _ordinal(number: str) -> str:
    day = int(number)
    return f"{day}{'th' if 10 < day < 14 else {1: 'st', 2: 'nd', 3: 'rd'}.get(day % 10, 'th')}"


def _year(found: re.Match[str]) -> str:
    century, rest = divmod(int(found["year"]), 100)
    if century == 20 and rest < 10:
        return found[0]
    return f"{found['before']}{century} {'hundred' if not rest else f'oh {rest}' if rest < 10 else rest}"


def _counted(amount: str, unit: str) -> str:
    return f"{amount} {unit}{'' if amount == '1' else 's'}"


def _money(found: re.Match[str]) -> str:
    (whole_unit, small_unit), small = _MONEY[found["sign"]], int(found["small"] or 0)
    if found["whole"] == "0" and small:
        return f"{small} {small_unit}"
    return _counted(found["whole"] + (found["scale"] or ""), whole_unit) + (f" {small}" if small else "")


def _digit_by_digit(found: re.Match[str]) -> str:
    return ", ".join(" ".join(group) for group in re.findall(r"\d+", found[0]))


_RULES: list[tuple[str, Callable[[re.Match[str]], str]]] = [
    (rf"{_STARTS}\d{{4}}-\d\d-\d\d{_ENDS}", _iso_date),
    (rf"{_STARTS}(\d\d?:\d\d) ?[-\u2013] ?(?=\d\d?:\d\d)", lambda found: f"{found[1]} to "),
    (rf"{_STARTS}(?P<hour>1[0-2]|0?\d)(?:[:.](?P<minute>[0-5]\d))?{_HALF_OF_DAY}", _clock),
    (rf"{_STARTS}(?P<hour>2[0-3]|[01]?\d):(?P<minute>[0-5]\d)(?::[0-5]\d)?{_HALF_OF_DAY}?{_ENDS}", _clock),
    (rf"(?P<sign>[$£€])(?P<whole>{_AMOUNT})(?:\.(?P<small>\d\d))?(?P<scale> [mb]illion)?{_ENDS}", _money),
    # Telephone numbers and codes: a leading zero or plus, groups joined by hyphens, or seven digits in a row.
    (rf"{_STARTS}(?:(?:\+\d|0\d\d)\d*(?:[ -]\d{{3,}})*|(?:\d{{3}}-){{1,2}}\d{{4}}|\d{{7,}}){_ENDS}", _digit_by_digit),
    (rf"(?i:(?<=\bcall )|(?<=\bdial )|(?<=\bring ))\d{{3}}{_ENDS}", _digit_by_digit),
    (rf"{_STARTS}(?:the )?([12]?\d|3[01]) ({_MONTHS})\b", lambda found: f"the {_ordinal(found[1])} of {found[2]}"),
    (rf"\b({_MONTHS}) ([12]?\d|3[01]){_ENDS}(?! [AP]-M| o'clock)", lambda found: f"{found[1]} {_ordinal(found[2])}"),
    (
        rf"\b(?P<before>(?:[Ii]n|[Ss]ince|until|year|{_MONTHS}|\d\d?(?:st|nd|rd|th),) )(?P<year>(?:19|20)\d\d){_ENDS}",
        _year,
    ),
    (rf"{_STARTS}(?<!-)(\d{{1,3}})[-\u2013](?=\d{{1,3}}\b(?!-))", lambda found: f"{found[1]} to "),
    (rf"{_STARTS}(\d+ )?({'|'.join(_FRACTIONS)}){_ENDS}", lambda f: (f"{f[1]}and " if f[1] else "") + _FRACTIONS[f[2]]),
    (
        rf"{_STARTS}((?:{_AMOUNT})(?:\.\d+)?) ?({'|'.join(_UNITS)})\b",
        lambda found: _counted(found[1], _UNITS[found[2]]),
    ),
    (r"(?<=\d) ?°([CF])\b", lambda found: f" degrees {'Celsius' if found[1] == 'C' else 'Fahrenheit'}"),
    # eSpeak would end the sentence at a title's full stop.
    (r"\b(Dr|Mr|Mrs|Ms)\.(?= [A-Z])", lambda found: found[1]),
]


def as_spoken(text: str) -> str:
    for pattern, rewrite in _RULES:
        text = re.sub(pattern, rewrite, text)
    return text
