"""The units of a household, by pint's names, and how they and numbers are said."""

from robot_agent.locales.figures import rounded_digits

# For each: how one is said, how several are, and other spellings.
UNITS = {
    "millimeter": ("Millimeter", "Millimeter", "mm"),
    "centimeter": ("Zentimeter", "Zentimeter", "cm"),
    "meter": ("Meter", "Meter"),
    "kilometer": ("Kilometer", "Kilometer", "km"),
    "inch": ("Zoll", "Zoll"),
    "foot": ("Fuß", "Fuß"),
    "mile": ("Meile", "Meilen"),
    "meter**2": ("Quadratmeter", "Quadratmeter"),
    "hectare": ("Hektar", "Hektar"),
    "milligram": ("Milligramm", "Milligramm", "mg"),
    "gram": ("Gramm", "Gramm", "g"),
    "kilogram": ("Kilogramm", "Kilogramm", "Kilo", "kg"),
    "metric_ton": ("Tonne", "Tonnen"),
    "ounce": ("Unze", "Unzen"),
    "milliliter": ("Milliliter", "Milliliter", "ml"),
    "liter": ("Liter", "Liter"),
    "teaspoon": ("Teelöffel", "Teelöffel"),
    "tablespoon": ("Esslöffel", "Esslöffel"),
    "degree_Celsius": ("Grad Celsius", "Grad Celsius", "Celsius"),
    "degree_Fahrenheit": ("Grad Fahrenheit", "Grad Fahrenheit", "Fahrenheit"),
    "second": ("Sekunde", "Sekunden"),
    "minute": ("Minute", "Minuten"),
    "hour": ("Stunde", "Stunden"),
    "day": ("Tag", "Tage"),
    "week": ("Woche", "Wochen"),
    "month": ("Monat", "Monate"),
    "year": ("Jahr", "Jahre"),
}
_MARKS = str.maketrans(",.", ".,")


def number_phrase(number: float, decimals: int = 4) -> str:
    digits, power, is_rounded = rounded_digits(number, decimals)
    said = f"{'etwa ' * is_rounded}{digits.translate(_MARKS)}{f' mal 10 hoch {power}' * bool(power)}"
    return said.replace("-", "minus ")


def measure_phrase(amount: float, unit: str) -> str:
    number = number_phrase(amount, 1 if abs(amount) >= 10 else 2)
    return f"{number} {UNITS[unit][number != '1']}"
