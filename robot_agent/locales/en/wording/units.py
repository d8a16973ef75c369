"""The units of a household, by pint's names, and how they and numbers are said."""

from robot_agent.locales.figures import rounded_digits

# For each: how one is said, how several are, and other spellings. A plural in -s is understood of all.
_NAMES = {
    "millimeter": "millimetre, millimetres, millimeter, mm",
    "centimeter": "centimetre, centimetres, centimeter, cm",
    "meter": "metre, metres, meter",
    "kilometer": "kilometre, kilometres, kilometer, km",
    "inch": "inch, inches",
    "foot": "foot, feet, ft",
    "yard": "yard, yards",
    "mile": "mile, miles",
    "foot**2": "square foot, square feet",
    "meter**2": "square metre, square metres, square meter",
    "acre": "acre, acres",
    "hectare": "hectare, hectares",
    "milligram": "milligram, milligrams, mg",
    "gram": "gram, grams, gramme, g",
    "kilogram": "kilogram, kilograms, kilo, kg",
    "metric_ton": "tonne, tonnes",
    "ounce": "ounce, ounces, oz",
    "pound": "pound, pounds, lb",
    "stone": "stone, stone",
    "milliliter": "millilitre, millilitres, milliliter, ml, mil",
    "liter": "litre, litres, liter",
    "teaspoon": "teaspoon, teaspoons, tsp",
    "tablespoon": "tablespoon, tablespoons, tbsp",
    "fluid_ounce": "fluid ounce, fluid ounces, fl oz",
    "cup": "cup, cups",
    "pint": "pint, pints",
    "quart": "quart, quarts",
    "gallon": "gallon, gallons",
    "degree_Celsius": "degree Celsius, degrees Celsius, celsius, centigrade, c",
    "degree_Fahrenheit": "degree Fahrenheit, degrees Fahrenheit, fahrenheit, f",
    "kelvin": "kelvin, kelvin",
    "second": "second, seconds",
    "minute": "minute, minutes",
    "hour": "hour, hours",
    "day": "day, days",
    "week": "week, weeks",
    "month": "month, months",
    "year": "year, years",
    "mile/hour": "mile an hour, miles an hour, miles per hour, mph",
    "kilometer/hour": "kilometre an hour, kilometres an hour, kilometres per hour, kilometers per hour, kph, km/h",
}
SPOKEN_UNITS = {name.lower(): unit for unit, names in _NAMES.items() for name in names.split(", ")}
IMPERIAL = {unit: f"imperial_{unit}" for unit in ("fluid_ounce", "pint", "quart", "gallon")}
VOLUMES = {*IMPERIAL, "milliliter", "liter", "teaspoon", "tablespoon", "cup"}


def number_phrase(number: float, decimals: int = 4) -> str:
    """Rounded, it begins with "about"."""
    digits, power, is_rounded = rounded_digits(number, decimals)
    return f"{'about ' * is_rounded}{digits}{f' times 10 to the power of {power}' * bool(power)}".replace("-", "minus ")


def measure_phrase(amount: float, unit: str) -> str:
    one, several, *_ = _NAMES[unit.removeprefix("imperial_")].split(", ")
    number = number_phrase(amount, 1 if abs(amount) >= 10 else 2)
    return f"{number} {one if number == '1' else several}"
