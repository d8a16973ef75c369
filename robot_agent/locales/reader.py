"""Runs a fine-tuned reader, which says whether a passage answers a question and where, and whether a reply invents."""

from dataclasses import dataclass
from enum import Enum
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from tokenizers import Encoding

from robot_agent.models.pair_encoder import AdaptedEncoder

_MOST_SPAN_TOKENS = 30


class Want(str, Enum):
    """What a question wants of the passages that answer it."""

    PARTICULAR = "particular"  # the one that fits best
    CURRENT = "current"  # the newest
    EARLIER = "earlier"  # the one before the newest
    SEVERAL = "several"
    COUNT = "count"


class Verdict(str, Enum):
    NEITHER = "neither"
    YES = "yes"
    NO = "no"


WANTS, VERDICTS = tuple(Want), tuple(Verdict)
# Each token's row begins with its scores as the answer's start and end. The rest count on the first token alone.
VERDICT_COLUMNS = slice(2, 2 + len(VERDICTS))
WANT_COLUMNS = slice(VERDICT_COLUMNS.stop, VERDICT_COLUMNS.stop + len(WANTS))
INVENTION_COLUMN = WANT_COLUMNS.stop


@dataclass(frozen=True)
class Passage:
    """An answer must lie in `own`. `context` is only what that leans on."""

    own: str
    context: str = ""

    @property
    def text(self) -> str:
        return f"{self.context} // {self.own}" if self.context else self.own

    @property
    def own_start(self) -> int:
        return len(self.text) - len(self.own)

    def own_tokens(self, encoding: Encoding) -> NDArray[np.int64]:
        places = zip(encoding.sequence_ids, encoding.offsets, strict=True)
        return np.flatnonzero([sequence == 1 and start >= self.own_start for sequence, (start, _) in places])


@dataclass(frozen=True)
class Answer:
    """The likeliest in a passage, as a place in its own words. `margin` is its log-odds against there being none."""

    start: int
    end: int
    margin: float
    verdict: Verdict
    verdict_chance: float
    want: Want


class Reader:
    def __init__(self, adapter: Path) -> None:
        self._encoder = AdaptedEncoder("reader", adapter)
        self.load = self._encoder.load

    def answer(self, question: str, passage: Passage) -> Answer:
        logits, encoding = self._read(question, passage)
        verdicts = np.exp(logits[0, VERDICT_COLUMNS] - np.logaddexp.reduce(logits[0, VERDICT_COLUMNS]))
        of_the_whole = VERDICTS[verdicts.argmax()], float(verdicts.max()), WANTS[logits[0, WANT_COLUMNS].argmax()]
        inside = passage.own_tokens(encoding)
        if not len(inside):
            return Answer(0, 0, -np.inf, *of_the_whole)
        lengths = inside[None, :] - inside[:, None]
        scores = logits[inside, 0][:, None] + logits[inside, 1][None, :]
        scores[(lengths < 0) | (lengths >= _MOST_SPAN_TOKENS)] = -np.inf
        first, last = np.unravel_index(scores.argmax(), scores.shape)
        start, end = encoding.offsets[inside[first]][0], encoding.offsets[inside[last]][1]
        margin = float(scores[first, last] - logits[0, :2].sum())
        return Answer(start - passage.own_start, end - passage.own_start, margin, *of_the_whole)

    def invention(self, sentence: str, known: Passage) -> float:
        """The log-odds that a sentence of small talk claims or promises what `known` gives no ground for."""
        return float(self._read(as_reply(sentence), known)[0][0, INVENTION_COLUMN])

    def _read(self, first: str, passage: Passage) -> tuple[NDArray[np.float32], Encoding]:
        first, second = (text.encode(errors="replace").decode() for text in (first, passage.text))
        encoding = self._encoder.tokenizer.encode(first, second)
        return self._encoder.run(encoding), encoding


def as_reply(sentence: str) -> str:
    return f"Robot: {sentence}"


def as_said(speaker: str | None, words: str) -> str:
    """A remark or a question, for a reader that works out for itself who "I" is."""
    return f"{speaker}: {words}" if speaker else words


@cache
def shared_reader(adapter: Path) -> Reader:
    """One for the process, however many agents it holds."""
    return Reader(adapter)
