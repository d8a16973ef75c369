"""Tells kinds of text apart by a few examples of each."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

import numpy as np

from robot_agent.models.embedder import Embedder, Vector

_RIDGE = 0.6  # By leave-one-out on the examples. Less makes it sure of itself by chance.


def likeness_by_kind(embedder: Embedder, examples: Mapping[str, Sequence[str]], text: str) -> dict[str, float]:
    """To the nearest example of each kind, which goes mostly by subject."""
    vector = embedder.embed(text)
    return {kind: float((embedder.embed_examples(texts) @ vector).max()) for kind, texts in examples.items()}


def kind_scores(embedder: Embedder, examples: Mapping[str, Sequence[str]], text: str) -> dict[str, float]:
    """From about 0 to 1, by a ridge regression, which learns to overlook the subjects that the kinds share."""
    scores = embedder.embed(text) @ _regression(embedder, tuple(map(tuple, examples.values())))
    return dict(zip(examples, scores.tolist(), strict=True))


def likest_kind(embedder: Embedder, examples: Mapping[str, Sequence[str]], text: str) -> str:
    scores = kind_scores(embedder, examples, text)
    return max(scores, key=scores.__getitem__)


@lru_cache(maxsize=16)
def _regression(embedder: Embedder, kinds: tuple[tuple[str, ...], ...]) -> Vector:
    vectors = np.concatenate([embedder.embed_examples(texts) for texts in kinds])
    labels = np.repeat(np.eye(len(kinds)), [len(texts) for texts in kinds], axis=0)
    return np.asarray(vectors.T @ np.linalg.solve(vectors @ vectors.T + _RIDGE * np.eye(len(vectors)), labels))
