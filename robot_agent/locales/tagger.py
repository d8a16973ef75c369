"""Runs a fine-tuned encoder, which cuts an utterance into acts and tags each one's intent, stance and spans."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from itertools import groupby, pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from robot_agent.dialogue.reading import Stance
from robot_agent.models.pair_encoder import LONG_TOKENS, AdaptedEncoder

TAGS: tuple[str, ...] = (
    "",
    "who",
    "what",
    "when",
    "old",
    "where",
    "thing",
    "kind",
    "all",
    "if",
    "insist",
    "urgent",
    "plea",
)
TAGS += ("item", "more", "list", "state", "except")
STANCES = tuple(Stance)
# It is trained on no more than about this many at once.
_WINDOW_WORDS = 64
_MAY_BE_WORDS = 0.12


class Columns(NamedTuple):
    """Where each kind of score stands in a token's row."""

    intents: slice
    stances: slice
    tags: slice
    starts: slice


def columns(intents: int) -> Columns:
    edges = np.cumsum([0, intents, len(STANCES), len(TAGS), 2]).tolist()
    return Columns(*(slice(*pair) for pair in pairwise(edges)))


@dataclass(frozen=True)
class Part:
    """The words of one act, each with its tag. `plea` is the chance that some of them ask for secrecy."""

    words: tuple[str, ...]
    tags: tuple[str, ...]
    intents: Mapping[str, float]
    stances: Mapping[Stance, float]
    plea: float

    def spans(self, tag: str) -> list[str]:
        runs = groupby(zip(self.words, self.tags, strict=True), key=lambda pair: pair[1])
        return [" ".join(word for word, _ in run) for name, run in runs if name == tag]

    def entries(self) -> list[str]:
        """Each begins at an `item`, and runs on over `more`."""
        found: list[list[str]] = []
        for word, tag, before in zip(self.words, self.tags, ("", *self.tags), strict=False):
            if tag == "more" and before in ("item", "more") and not found[-1][-1].endswith(","):
                found[-1].append(word)
            elif tag in ("item", "more"):
                found.append([word])
        return [" ".join(each) for each in found]


class Tagger:
    def __init__(self, adapter: Path) -> None:
        encoder = AdaptedEncoder("tagger", adapter, LONG_TOKENS)
        self.intents: list[str] = encoder.about["intents"]
        self._columns, self._tokenizer, self._encoder = columns(len(self.intents)), encoder.tokenizer, encoder
        encoder.load(threads=1)

    def tag(self, text: str) -> list[Part]:
        words, parts = text.split(), []
        while words:
            ends = [at + 1 for at, word in enumerate(words[:_WINDOW_WORDS]) if word.endswith((".", "!", "?"))]
            count = ends[-1] if ends and len(words) > _WINDOW_WORDS else _WINDOW_WORDS
            parts += self._parts(words[:count])
            words = words[count:]
        return parts

    def _parts(self, words: list[str]) -> list[Part]:
        of = self._columns
        encoding = self._tokenizer.encode(
            [each.encode(errors="replace").decode() for each in words], is_pretokenized=True
        )
        logits = self._encoder.run(encoding)
        rows: list[list[int]] = [[] for _ in words]
        for row, word in enumerate(encoding.word_ids):
            if word is not None:
                rows[word].append(row)
        # A word that has no tokens, or lies past the last, takes the scores of the whole.
        rows = [each or [0] for each in rows]
        # Punctuation clings to a word, and belongs to no span.
        cores = [[row for row in each if encoding.tokens[row][-1].isalnum()] or each for each in rows]
        tags = np.array([_chances(logits[each, of.tags].mean(axis=0)) for each in cores])
        starts = [at for at, each in enumerate(rows) if at and each[0] and logits[each[0], of.starts].argmax()]
        parts = []
        for start, end in pairwise([0, *starts, len(words)]):
            pooled = logits[[row for each in rows[start:end] for row in each]].mean(axis=0)
            parts.append(
                Part(
                    words=tuple(words[start:end]),
                    tags=_decoded(tags[start:end]),
                    intents=dict(zip(self.intents, _chances(pooled[of.intents]).tolist(), strict=True)),
                    stances=dict(zip(STANCES, _chances(pooled[of.stances]).tolist(), strict=True)),
                    plea=float(tags[start:end, TAGS.index("plea")].max()),
                )
            )
        return parts


@cache
def shared_tagger(adapter: Path) -> Tagger:
    """One for the process, however many agents it holds."""
    return Tagger(adapter)


def _decoded(chances: NDArray[np.float32]) -> tuple[str, ...]:
    """People's own words grow over the untagged words beside them on a slight chance: losing one does more harm."""
    tags, is_possible = (
        [TAGS[number] for number in chances.argmax(axis=1)],
        chances[:, TAGS.index("what")] >= _MAY_BE_WORDS,
    )
    for places in (range(len(tags)), range(len(tags) - 1, -1, -1)):
        for beside, place in pairwise(places):
            if tags[beside] == "what" and not tags[place] and is_possible[place]:
                tags[place] = "what"
    return tuple(tags)


def _chances(logits: NDArray[np.float32]) -> NDArray[np.float32]:
    return np.asarray(np.exp(logits - np.logaddexp.reduce(logits)))
