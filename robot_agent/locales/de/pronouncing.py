"""Rewrites times, dates and units as German speakers say them. eSpeak then reads the plain numbers well."""

import re
from collections.abc import Callable

from robot_agent.locales.de.reading.times import MONTHS

_ORDINALS = """
erste zweite dritte vierte fünfte sechste siebte achte neunte zehnte elfte zwölfte dreizehnte vierzehnte fünfzehnte
sechzehnte siebzehnte achtzehnte neunzehnte
""".split()  # noqa: SIM905
_UNITS_BEFORE_TENS = ["", *(f"{word}und" for word in "ein zwei drei vier fünf sechs sieben acht neun".split())]  # noqa: SIM905
_ORDINALS += [f"{unit}{tens}ste" for tens in ("zwanzig", "dreißig") for unit in _UNITS_BEFORE_TENS]
_UNITS = {"mg": "Milligramm", "g": "Gramm", "kg": "Kilogramm", "ml": "Milliliter", "cm": "Zentimeter"}
_UNITS |= {"km": "Kilometer", "€": "Euro", "°C": "Grad", "%": "Prozent"}


def _clock(found: re.Match[str]) -> str:
    hour, minute = int(found[1]), int(found[2] or 0)
    return f"{'ein' if hour == 1 else hour} Uhr{f' {minute}' * bool(minute)}"


def _date(found: re.Match[str]) -> str:
    before = found[1] or ""
    return f"{before}{_ORDINALS[int(found[2]) - 1]}{'' if before.lower() == 'der ' else 'n'} "


_RULES: list[tuple[str, Callable[[re.Match[str]], str]]] = [
    (r"(?<![\d:.,])(2[0-3]|[01]?\d)(?::([0-5]\d)(?: Uhr)?| Uhr)(?![\d:])", _clock),
    (rf"(?i)(der )?\b(3[01]|[12]\d|[1-9])\. (?={'|'.join(MONTHS)}|Tag\b)", _date),
    (rf"(?<=\d) ?({'|'.join(_UNITS)})(?!\w)", lambda found: f" {_UNITS[found[1]]}"),
    # Telephone numbers and codes.
    (r"(?<![\d,.])(?:0\d{2,}(?:[ /-]\d{2,})*|\d{7,})", lambda found: " ".join(re.findall(r"\d", found[0]))),
    (r"\bDr\.(?= [A-ZÄÖÜ])", lambda _: "Doktor"),
]


def as_spoken(text: str) -> str:
    for pattern, rewrite in _RULES:
        text = re.sub(pattern, rewrite, text)
    return text
