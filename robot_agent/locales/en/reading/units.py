"""Finds the amounts and units of a conversion."""

import re

from robot_agent.dialogue.values import Conversion
from robot_agent.locales.en.reading.numbers import in_digits
from robot_agent.locales.en.wording.units import IMPERIAL, SPOKEN_UNITS, VOLUMES
from robot_agent.locales.reading.tongue import NUMBER, value_of

_UNITS = "|".join(sorted(SPOKEN_UNITS, key=len, reverse=True))
_MEASURE = re.compile(
    rf"(?:(?P<amount>{NUMBER}|\ban?\b)(?: of)?(?: an?)? ?)?(?<![a-z])(?:degrees? )?(?P<unit>{_UNITS})s?\b"
)


def read_conversion(text: str) -> Conversion | None:
    said = in_digits(text).replace("minus ", "-")
    found = [(each["amount"], SPOKEN_UNITS[each["unit"]]) for each in _MEASURE.finditer(said)]
    if any(unit in VOLUMES for _, unit in found):
        found = [(amount, "fluid_ounce" if unit == "ounce" else unit) for amount, unit in found]
    amounts = [(1.0 if amount.isalpha() else value_of(amount), unit) for amount, unit in found if amount]
    wanted = [unit for amount, unit in found if not amount]
    if not amounts and len(wanted) == 2:
        amounts = [(1.0, wanted.pop(int("how many" in said)))]
    if not amounts or len(wanted) != 1:
        return None
    (unit,), is_open = wanted, any(each in IMPERIAL for _, each in found)
    imperial = Conversion(tuple((count, IMPERIAL.get(each, each)) for count, each in amounts), IMPERIAL.get(unit, unit))
    return Conversion(tuple(amounts), unit, imperial if is_open else None)
