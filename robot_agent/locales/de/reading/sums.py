"""Turns a spoken sum into arithmetic, and finds the amounts and units of a conversion."""

import re

from robot_agent.dialogue.values import Conversion, Sum
from robot_agent.locales.de.reading.numbers import in_digits
from robot_agent.locales.de.wording.units import UNITS
from robot_agent.locales.reading.tongue import NUMBER, value_of

_MOST_CHARS = 200
_GRAMS_A_PFUND = 500
_SPOKEN = {name.lower(): unit for unit, names in UNITS.items() for name in names} | {"pfund": "pfund"}
_MEASURE = re.compile(
    rf"(?:(?P<amount>{NUMBER}|\beine?[nmr]?) )?\b(?P<unit>{'|'.join(sorted(_SPOKEN, key=len, reverse=True))})n?\b"
)
# Each way of saying an operation, and the one in which it is said back.
_WORDINGS = (
    (r"(?<=[\d ])[x*\u00d7](?= ?\d)|multipliziert mit", " mal "),
    (r" [/:] |÷|(?:geteilt |dividiert )?durch", " geteilt durch "),
    (r"\+|(?<=\d) und(?= \d)", " plus "),
    (r"(?<=\d) ?[-\u2212] ?(?=\d)|weniger", " minus "),
    (r" +", " "),
    (r"(?:die )?(?:quadrat)?wurzel (?:aus|von)", "die Wurzel aus"),
    (r"das doppelte von", "2 mal"),
    (r"zum quadrat", "hoch 2"),
    (r"^(?:(?:und|jetzt|dann|das) )+(?=mal|plus|minus|geteilt)", "das "),
)
_CORE = re.compile(r"(?:die Wurzel aus |minus |^das )?(?:\d|(?<=^das )).*(?:\d|(?<=\d))")
_ARITHMETIC = (
    (r"^das\b", "last"),
    (r"(\d+/\d+)", r"(\1)"),
    (r"die Wurzel aus (\S+)", r"\1**0.5"),
    (r"(\S+) prozent", r"(\1/100)"),
    (r"(?<=\)) von|mal", "*"),
    ("hoch", "**"),
    ("geteilt durch", "/"),
    ("plus", "+"),
    ("minus", "-"),
)
# These change a sum's meaning, and may stand outside its numbers.
_UNKNOWN_OPERATIONS = re.compile(r"durchschnitt|mittelwert|logarithmus|sinus|tangens|fakultät|\brest\b|viel prozent")


def read_problem(text: str) -> Sum | Conversion | None:
    said = in_digits(text).strip(" .?!=")
    return None if len(said) > _MOST_CHARS or _UNKNOWN_OPERATIONS.search(said) else _conversion(said) or _sum(said)


def _conversion(said: str) -> Conversion | None:
    found = [(each["amount"], _SPOKEN[each["unit"]]) for each in _MEASURE.finditer(said.replace("minus ", "-"))]
    amounts = [(1.0 if amount.isalpha() else value_of(amount), unit) for amount, unit in found if amount]
    wanted = [unit for amount, unit in found if not amount]
    if not amounts or len(wanted) != 1 or wanted == ["pfund"]:
        return None
    metric = ((count * _GRAMS_A_PFUND, "gram") if unit == "pfund" else (count, unit) for count, unit in amounts)
    return Conversion(tuple(metric), wanted[0])


def _sum(said: str) -> Sum | None:
    core = _CORE.search(_rewritten(said, _WORDINGS))
    expression = _rewritten(core[0], _ARITHMETIC) if core else ""
    marks = set(expression.replace("last", "")) - set("0123456789. ")
    if not (core and marks and marks <= set("+-*/()")):
        return None
    return Sum(expression, core[0].replace(".", ",").replace("prozent", "Prozent").replace("1/2 von", "die Hälfte von"))


def _rewritten(text: str, rules: tuple[tuple[str, str], ...]) -> str:
    for pattern, replacement in rules:
        text = re.sub(pattern, replacement, text)
    return text
