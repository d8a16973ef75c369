"""Puts spoken numbers into digits."""

import re

from text_to_num import alpha2digit

from robot_agent.locales.reading.tongue import NUMBER, value_of

_PARTS = {"half": 2, "halves": 2, "quarter": 4, "quarters": 4}
_PART = r"half|halves|quarters?|\d+(?:rd|th)s?"
_SPELLINGS = {"%": " percent ", "per cent": "percent", "percentage": "percent", "°": " degrees ", "½": " and a half "}
_SPELLINGS |= {"a dozen": "12", "a couple of": "2"}
_IDLE = re.compile(r"(?<=\d),(?=\d{3}\b)|[£$€]|\ba (?=hundred|thousand|million|billion)")
_IN_PARTS = re.compile(
    rf"(?P<count>{NUMBER}) (?P<scale>10{{3}}|10{{6}}|10{{9}})\b"
    rf"|(?:(?P<whole>\d+) and )?\b(?:(?P<parts>a|\d+) (?P<part>{_PART})(?! power| root)|half)\b"
)


def in_digits(text: str) -> str:
    """In lower case, with fractions as `2/3`."""
    text = text.lower()
    for written, plain in _SPELLINGS.items():
        text = text.replace(written, plain)
    return _IN_PARTS.sub(_as_one, alpha2digit(_IDLE.sub("", text), "en", 0))


def _as_one(match: re.Match[str]) -> str:
    if match["scale"]:
        return f"{value_of(match['count']) * int(match['scale']):.15g}"
    count, part = match["parts"] or "a", match["part"] or "half"
    fraction = f"{1 if count == 'a' else count}/{_PARTS.get(part) or part.rstrip('rdths')}"
    return f"{float(match['whole']) + value_of(fraction):.15g}" if match["whole"] else fraction
