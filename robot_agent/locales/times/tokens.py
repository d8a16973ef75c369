"""Tokens that know their kind: a number, a weekday, a unit."""

from dataclasses import dataclass
from typing import Any

from robot_agent.locales.times import words

_MOST_DIGITS = 10


@dataclass(frozen=True)
class Token:
    """`start` and `end` are places in the text. A token that stands for several has a kind and no word."""

    word: str
    start: int
    end: int
    kind: str = ""
    value: Any = None


def classified(tokens: list[Token]) -> list[Token]:
    return [Token(token.word, token.start, token.end, *_meaning(token.word)) for token in tokens]


def _meaning(word: str) -> tuple[str, Any]:
    if word in words.MEANINGS or not word.lstrip(".")[:1].isdecimal() or len(word) > _MOST_DIGITS:
        return words.MEANINGS.get(word, ("", None))
    if word.isdecimal():
        if word[0] == "0" and len(word) > 2:
            return "DIGITAL", f"{word[:-2]}:{word[-2:]}"
        return "PADDED" if word[0] == "0" and len(word) == 2 else "NUMBER", int(word)
    if word[:-2].isdecimal() and word[-2:].isalpha():
        return "ORDINAL", int(word[:-2])
    if ":" in word:
        return "DIGITAL", word
    return ("DECIMAL" if word.count(".") == 1 and word.replace(".", "").isdecimal() else "NUMERIC_DATE"), word
