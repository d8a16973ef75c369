"""Rewrites runs of tokens as single tokens of a larger kind: NUMBER UNIT becomes a SPAN, and `in SPAN` a DELAY.

A pattern is a row of slots. `a|b` takes either word or KIND, and `?` after it makes it optional. `<a` and `>a` look at
the token before and after the run, `<!a` and `>!a` forbid it, and `$` is the edge of the text. A step is given the
time now, and the value of each slot that names a kind.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from robot_agent.locales.times.tokens import Token

_EDGE = Token("$", 0, 0)


@dataclass(frozen=True)
class _Slot:
    names: frozenset[str]
    is_optional: bool
    is_negated: bool
    has_value: bool

    @classmethod
    def parse(cls, text: str) -> "_Slot":
        names = frozenset(text.lstrip("<>!").rstrip("?").split("|"))
        return cls(names, text.endswith("?"), "!" in text[:2], any(name.isupper() for name in names))

    def takes(self, tokens: list[Token], at: int) -> bool:
        token = tokens[at] if 0 <= at < len(tokens) else _EDGE
        return (token.word in self.names or token.kind in self.names) != self.is_negated


def _same(_now: datetime, value: object = True) -> object:
    return value


class Step:
    """`read` gives the new token's value, or None to leave the run as it is. A ValueError makes it IMPOSSIBLE."""

    def __init__(self, pattern: str, kind: str, read: Callable[..., Any] = _same, *, only_in_a_time: bool = False):
        self.only_in_a_time = only_in_a_time
        self._kind, self._read = kind, read
        slots = pattern.split()
        self._before = [_Slot.parse(slot) for slot in slots if slot[0] == "<"]
        self._after = [_Slot.parse(slot) for slot in slots if slot[0] == ">"]
        self._slots = [_Slot.parse(slot) for slot in slots if slot[0] not in "<>"]
        self._needed = [slot.names for slot in self._slots if not slot.is_optional]

    def may_apply(self, present: set[str]) -> bool:
        return not any(present.isdisjoint(names) for names in self._needed)

    def apply(self, tokens: list[Token], now: datetime) -> bool:
        at, changed = 0, False
        while at < len(tokens):
            found = self._rewritten(tokens, at, now)
            if found:
                tokens[at : found[0]], changed = [found[1]], True
            # A longer run may continue from the new token, as a list of days does.
            if not found or found[0] == at + 1:
                at += 1
        return changed

    def _rewritten(self, tokens: list[Token], start: int, now: datetime) -> tuple[int, Token] | None:
        at, values = start, []
        for slot in self._slots:
            is_taken = at < len(tokens) and slot.takes(tokens, at)
            if not is_taken and not slot.is_optional:
                return None
            if slot.has_value:
                values.append(tokens[at].value if is_taken else None)
            at += is_taken
        if not all(slot.takes(tokens, start - 1) for slot in self._before):
            return None
        if not all(slot.takes(tokens, at) for slot in self._after):
            return None
        try:
            kind, value = self._kind, self._read(now, *values)
        except (ValueError, OverflowError):
            kind, value = "IMPOSSIBLE", True
        return None if value is None else (at, Token("", tokens[start].start, tokens[at - 1].end, kind, value))


def in_a_time(pattern: str, kind: str, read: Callable[..., Any] = _same) -> Step:
    """A step too bold for free text."""
    return Step(pattern, kind, read, only_in_a_time=True)


def reduced(tokens: list[Token], steps: Sequence[Step], now: datetime, *, is_a_time: bool) -> list[Token]:
    tokens = list(tokens)
    present = {name for token in tokens for name in (token.word, token.kind)}
    for step in steps:
        if (is_a_time or not step.only_in_a_time) and step.may_apply(present) and step.apply(tokens, now):
            present = {name for token in tokens for name in (token.word, token.kind)}
    return tokens
