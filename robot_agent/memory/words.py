"""Finds words and names in a text of any language."""

import re
from functools import lru_cache

_ALSO_WORDS = """
amber april art august bill bob chase daisy dawn drew faith frank grace grant guy heather holly hope iris ivy jack joy
june lily mark max may nick olive pat penny poppy ray rich rob robin rose ruby sky sue summer violet will
"""
_NAMES_THAT_ARE_WORDS = frozenset(_ALSO_WORDS.split())


def words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text.casefold())


def has_any(text: str, *wanted: str) -> bool:
    """Whether one of these lower-case words, or runs of words, is in `text`."""
    said = f" {' '.join(words(text))} "
    return any(f" {each} " in said for each in wanted)


@lru_cache(maxsize=1000)
def whole_name(name: str, ending: str = "") -> re.Pattern[str]:
    """Matches `name` as whole words, in any letter case. `ending` is a pattern for what follows it."""
    return re.compile(rf"(?<!\w){re.escape(name)}{ending}(?!\w)", re.IGNORECASE)


def mentions(text: str, name: str) -> bool:
    return whole_name(name).search(text) is not None


def names(text: str, name: str) -> bool:
    """Like `mentions`, but a rose is not Rose, and "will you" is not Will."""
    if name.casefold() not in _NAMES_THAT_ARE_WORDS:
        return mentions(text, name)
    return re.search(rf"\b{name.title()}\b(?! (?:I|you|we|he|she|it|they)\b)", text) is not None
