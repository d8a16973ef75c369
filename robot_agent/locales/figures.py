"""Rounds a number to what is worth saying."""

_LARGEST_IN_FULL, _SMALLEST_IN_FULL = 1e15, 1e-4


def rounded_digits(number: float, decimals: int) -> tuple[str, int, bool]:
    """Its digits, as in "-1,234.5", the power of ten that they are multiplied by, and whether any were lost."""
    size = abs(number)
    if size and not _SMALLEST_IN_FULL <= size < _LARGEST_IN_FULL:
        lead, power = f"{number:.2e}".split("e")
        return lead.rstrip("0").rstrip("."), int(power), True
    rounded = round(number, decimals) if size >= 1 else float(f"{number:.{decimals + 1}g}")
    digits = f"{abs(rounded):,.{decimals if size >= 1 else 9}f}".rstrip("0").rstrip(".") or "0"
    return f"{'-' * (rounded < 0)}{digits}", 0, abs(rounded - number) > 1e-9 * max(size, 1)
