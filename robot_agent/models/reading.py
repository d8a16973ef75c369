"""Two small readers that keep the robot honest: does a passage answer a question, and does it support a claim?"""

from dataclasses import dataclass
from functools import cache

import numpy as np

from robot_agent.models.pair_encoder import PairEncoder

_ANSWER_REPO = "deepset/tinyroberta-squad2"
_SUPPORT_REPO = "cross-encoder/nli-MiniLM2-L6-H768"
_MAX_SPAN_TOKENS = 30


@dataclass(frozen=True)
class Span:
    """The likeliest answer in a passage. `margin` is its log-odds against there being no answer."""

    start: int
    end: int
    margin: float


@dataclass(frozen=True)
class Support:
    """Probabilities. What is left of 1 is the chance that the evidence settles nothing."""

    entails: float
    contradicts: float


def find_answer(question: str, passage: str) -> Span:
    logits, encoding = _encoder(_ANSWER_REPO).logits(question, passage)
    inside = np.flatnonzero([sequence == 1 for sequence in encoding.sequence_ids])
    if not len(inside):
        return Span(0, 0, -np.inf)
    lengths = inside[None, :] - inside[:, None]
    scores = logits[inside, 0][:, None] + logits[inside, 1][None, :]
    scores[(lengths < 0) | (lengths >= _MAX_SPAN_TOKENS)] = -np.inf
    first, last = np.unravel_index(scores.argmax(), scores.shape)
    margin = float(scores[first, last] - logits[0].sum())
    return Span(encoding.offsets[inside[first]][0], encoding.offsets[inside[last]][1], margin)


def support(evidence: str, claim: str) -> Support:
    logits = _encoder(_SUPPORT_REPO).logits(evidence, claim)[0][0]
    contradicts, entails, _ = np.exp(logits - np.logaddexp.reduce(logits))
    return Support(float(entails), float(contradicts))


def load_readers() -> None:
    """Fetch and load both now, so that no reply waits for them."""
    _encoder(_ANSWER_REPO)
    _encoder(_SUPPORT_REPO)


@cache
def _encoder(repo: str) -> PairEncoder:
    return PairEncoder(repo)
