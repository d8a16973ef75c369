"""Puts spoken numbers into digits."""

import re

from text_to_num import alpha2digit

NUMBER = r"-?\d+(?:\.\d+)?(?:/\d+)?"
_PARTS = {"half": 2, "halves": 2, "quarter": 4, "quarters": 4}
_PART = r"half|halves|quarters?|\d+(?:rd|th)s?"
_SPELLINGS = {"%": " percent ", "per cent": "percent", "percentage": "percent", "°": " degrees ", "½": " and a half "}


def in_digits(text: str) -> str:
    """In lower case, with fractions as `2/3`."""
    text = text.lower()
    for written, plain in _SPELLINGS.items():
        text = text.replace(written, plain)
    text = re.sub(r"(?<=\d),(?=\d{3}\b)|[£$€]|\ba (?=hundred|thousand|million|billion)", "", text)
    text = alpha2digit(text.replace("a dozen", "12").replace("a couple of", "2"), "en", 0)
    text = re.sub(rf"({NUMBER}) (10{{3}}|10{{6}}|10{{9}})\b", _scaled, text)
    return re.sub(rf"(?:(\d+) and )?\b(?:(a|\d+) ({_PART})(?! power| root)|(half))\b", _fraction, text)


def value_of(number: str) -> float:
    """Of a match of `NUMBER`. A part of nothing is infinite."""
    above, _, below = number.partition("/")
    return float(above) / float(below or 1) if float(below or 1) else float("inf")


def first_number(text: str) -> float | None:
    found = re.search(NUMBER, in_digits(text).replace("minus ", "-"))
    return value_of(found[0]) if found else None


def _scaled(match: re.Match[str]) -> str:
    return f"{value_of(match[1]) * int(match[2]):.15g}"


def _fraction(match: re.Match[str]) -> str:
    whole, count, part = match[1], match[2] or "a", match[3] or match[4]
    fraction = f"{1 if count == 'a' else count}/{_PARTS.get(part) or part.rstrip('rdths')}"
    return f"{float(whole) + value_of(fraction):.15g}" if whole else fraction
