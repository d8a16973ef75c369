"""Puts German numbers into digits."""

import re

from text_to_num import text2num

_LONGEST_NUMBER_CHARS = 60
_THOUSANDS = re.compile(r"(?<=\d)\.(?=\d{3}\b)")
_DECIMAL_COMMA = re.compile(r"(?<=\d)(?:,| komma )(?=\d)")
_STRONG_ORDINALS = {"ers": 1, "drit": 3, "sieb": 7, "ach": 8}
# These are more often articles.
_ONE = ("ein", "eine", "einen", "einem", "einer", "eines")


def cardinal(word: str) -> int | None:
    """Of one word in lower case."""
    if not word.isalpha() or word in _ONE or len(word) > _LONGEST_NUMBER_CHARS:
        return int(word) if word.isascii() and word.isdecimal() and len(word) < 10 else None
    try:
        return int(text2num(word.replace("dreissig", "dreißig").replace("zwo", "zwei"), "de"))
    except ValueError:
        return None


def ordinal(word: str) -> int | None:
    found = re.fullmatch(r"([^\W\d]+)te[nrms]?", word)
    return found and (_STRONG_ORDINALS.get(found[1]) or cardinal(found[1]) or cardinal(found[1].removesuffix("s")))


def and_a_half(word: str) -> float | None:
    """ "Anderthalb" and "zweieinhalb"."""
    if word in ("anderthalb", "eineinhalb"):
        return 1.5
    whole = cardinal(word.removesuffix("einhalb")) if word.endswith("einhalb") else None
    return whole and whole + 0.5


def in_digits(text: str) -> str:
    def digits(word: re.Match[str]) -> str:
        value = and_a_half(word[0]) or cardinal(word[0])
        return word[0] if value is None else str(value)

    said = text.lower().replace("%", " prozent ").replace("°", " grad ").replace("die hälfte", "1/2")
    return _DECIMAL_COMMA.sub(".", _THOUSANDS.sub("", re.sub(r"[^\W\d_]+", digits, said)))
