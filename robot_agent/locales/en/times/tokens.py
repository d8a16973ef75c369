"""Splits English into the tokens of the grammar of times."""

import re
from dataclasses import dataclass
from difflib import get_close_matches
from functools import lru_cache

from text_to_num import find_numbers

from robot_agent.locales.en.times import spellings
from robot_agent.locales.times import words
from robot_agent.locales.times.tokens import Token, classified

_PIECES = re.compile(
    r"\d{4}-\d\d?-\d\d?(?!\d)|\d\d?[-.]\d\d?[-.](?:19|20)\d\d|\d+(?:/\d+)+|\d+(?:st|nd|rd|th)\b|\d+(?:[:.]\d+)*"
    r"|(?<![\w.])\.\d+|[ap]\.? ?m\b\.?|o['\u2019]? ?clock|[^\W\d_]+(?:['\u2019][^\W\d_]+)?|\S",
    re.IGNORECASE,
)
_POSSESSORS = {*words.MEANINGS, "tonight"} - {"year"}


@dataclass(frozen=True)
class _Piece:
    """A word as `find_numbers` takes it."""

    word: str
    may_be_a_number: bool

    def text(self) -> str:
        return self.word

    def nt_separated(self, _previous: object) -> bool:
        return False

    def not_a_number_part(self) -> bool:
        return not self.may_be_a_number


def tokenise(text: str, is_a_time: bool) -> list[Token]:
    """With `is_a_time`, abbreviations and slips of spelling are read too."""
    tokens: list[Token] = []
    for piece in _PIECES.finditer(text):
        word, (start, end) = piece[0].lower().replace("\u2019", "'"), piece.span()
        if word in "-\u2013":
            is_range = tokens and (tokens[-1].word[0].isdigit() or tokens[-1].word in ("am", "pm"))
            is_range = is_range and text[end : end + 2].strip()[:1].isdigit()
            follows_a_day = tokens and words.MEANINGS.get(tokens[-1].word, ("",))[0] == "WEEKDAY"
            if not is_range and not (follows_a_day and text[end : end + 1].isalpha()):
                continue
            word = "-"
        elif word in "./" and is_a_time:
            continue
        elif word[0] in "apo" and (bare := word.translate(str.maketrans("", "", ". '"))) in ("am", "pm", "oclock"):
            word = bare
        elif is_a_time:
            word = _respelt(word)
        tokens += [Token(part, start, end) for part in spellings.SPELLINGS.get(word, word).split()]
    return classified(_with_digits(tokens))


@lru_cache(maxsize=1024)
def _respelt(word: str) -> str:
    word = word.removesuffix("'s") if word.removesuffix("'s").removesuffix("s") in _POSSESSORS else word
    if word in words.MEANINGS or word in spellings.SPELLINGS:
        return word
    if word in spellings.SPELLINGS_IN_A_TIME:
        return spellings.SPELLINGS_IN_A_TIME[word]
    if not 5 <= len(word) <= 11 or word == "quarters":
        return word
    alike = [name for name in spellings.OFTEN_MISSPELT if name[0] == word[0] and abs(len(name) - len(word)) <= 2]
    return next(iter(get_close_matches(word, alike, 1, 0.8)), word)


def _with_digits(tokens: list[Token]) -> list[Token]:
    """Number words become digits, as does the old "five and twenty past"."""
    said = ["", *(token.word for token in tokens), ""]
    pieces = [_Piece(said[at], _may_be_a_number(*said[at - 1 : at + 2])) for at in range(1, len(said) - 1)]
    for number in reversed(find_numbers(pieces, "en", 0)):
        first, last = tokens[number.start], tokens[number.end - 1]
        tokens[number.start : number.end] = [Token(number.text, first.start, last.end)]
    for at in range(len(tokens) - 4, -1, -1):
        if [each.word for each in tokens[at : at + 4]] in (["5", "and", "20", "past"], ["5", "and", "20", "to"]):
            tokens[at : at + 3] = [Token("25", tokens[at].start, tokens[at + 2].end)]
    return tokens


def _may_be_a_number(before: str, word: str, after: str) -> bool:
    if word == "and":
        return before in ("hundred", "thousand")
    if word == "second":  # "a twenty second timer", "the twenty second of May"
        return after == "of" or words.MEANINGS.get(after, ("",))[0] in ("MONTH", "WEEKDAY") or after in ("week", "day")
    return word.isalpha() and word not in ("o", "seconds")
