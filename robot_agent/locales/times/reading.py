"""Reads a time from words that are known to be one, or finds one in free text."""

from collections.abc import Callable
from dataclasses import replace
from datetime import datetime
from itertools import groupby

from robot_agent.dialogue.timing import When
from robot_agent.locales.times import clocks, days, repeats, spans
from robot_agent.locales.times.grammar import reduced
from robot_agent.locales.times.meaning import DAY_KINDS, KINDS, meaning
from robot_agent.locales.times.tokens import Token
from robot_agent.locales.times.words import FILLERS, PREPOSITIONS

# The order settles what a number is: the 15 of "15 June" is a date before it can be an hour.
_STEPS = [
    *clocks.FORMAL_CLOCKS,
    *days.DATES,
    *repeats.INTERVALS,
    *spans.SPANS,
    *days.DAYS,
    *repeats.REPEATS,
    *days.RELATIVE_DAYS,
    *clocks.PARTS,
    *clocks.CLOCKS,
    *spans.USES,
    *repeats.LIMITS,
]
_LONGEST_TIME_CHARS = 400
_KINDLESS_CUES = frozenset(("weekend", "weekday", "christmas", "easter", "halloween", "thanksgiving", "day"))

# It is told whether the words are all about a time.
Tokenise = Callable[[str, bool], list[Token]]


def read_when(tokenise: Tokenise, words: str, now: datetime) -> When:
    """Read words that are all about a time. Whatever of them is not understood is in `unread`."""
    if len(words) > _LONGEST_TIME_CHARS:
        return When(unread=words.strip())
    tokens = reduced(tokenise(words, True), _STEPS, now, is_a_time=True)
    when, left = meaning(tokens, now)
    unread = {id(token) for token in left}
    runs = [list(run) for is_left, run in groupby(tokens, key=lambda token: id(token) in unread) if is_left]
    meaningful = [[token for token in run if not _is_filler(token)] for run in runs]
    return replace(when, unread=" ".join(words[run[0].start : run[-1].end] for run in meaningful if run))


def find_when(tokenise: Tokenise, text: str, now: datetime) -> tuple[When, str]:
    """The time that free text mentions, read cautiously, and the text without it."""
    tokens = tokenise(text, False)
    if not any(token.kind not in ("", "HALF_DAY") or token.word in _KINDLESS_CUES for token in tokens):
        return When(), text
    tokens = reduced(tokens, _STEPS, now, is_a_time=False)
    mentioned = _first_mention(tokens)
    when, left = meaning(mentioned, now)
    used = {id(token) for token in mentioned} - {id(token) for token in left if token.kind}
    return when, _without(text, tokens, used)


def _is_filler(token: Token) -> bool:
    if token.word:
        return token.word in FILLERS or not any(map(str.isalnum, token.word))
    return token.kind == "FILLER"


def _first_mention(tokens: list[Token]) -> list[Token]:
    """The first day, clock and so on, with those that a bare "and" joins to them. Later ones are other times."""
    mentioned: list[Token] = []
    seen: set[str] = set()
    link: list[Token] | None = None  # What has come since the last token taken, while it is only a link.
    for token in tokens:
        sort = "DAY" if token.kind in DAY_KINDS else token.kind
        is_joined = any(between.word in ("and", ",") for between in link or ())
        if token.kind in KINDS and (sort not in seen or is_joined):
            mentioned += [*(link or () if sort in seen else ()), token]
            seen.add(sort)
            link = []
        elif link is not None and token.word in ("and", ",", "at", "on"):
            link.append(token)
        else:
            link = None
    return mentioned


def _without(text: str, tokens: list[Token], used: set[int]) -> str:
    """The text less those tokens and the prepositions before them."""
    kept, end, is_cutting = [], len(text), False
    for token in reversed(tokens):
        is_cutting = id(token) in used or (is_cutting and (token.word in PREPOSITIONS or token.kind == "FILLER"))
        if is_cutting:
            kept.append(text[token.end : end].strip())
            end = token.start
    return " ".join(filter(None, [text[:end].strip(), *reversed(kept)])) if kept else text
