"""Tells kinds of text apart by a few examples of each."""

from collections.abc import Mapping, Sequence

import numpy as np

from robot_agent.models.embedder import Embedder

_RIDGE = 0.1


def likeness_by_kind(embedder: Embedder, examples: Mapping[str, Sequence[str]], text: str) -> dict[str, float]:
    """To the nearest example of each kind, which goes mostly by subject."""
    vector = embedder.embed(text)
    return {kind: float((embedder.embed_examples(texts) @ vector).max()) for kind, texts in examples.items()}


def likest_kind(embedder: Embedder, examples: Mapping[str, Sequence[str]], text: str) -> str:
    """By a ridge regression, which learns to overlook the subjects that the kinds share."""
    vectors = np.concatenate([embedder.embed_examples(texts) for texts in examples.values()])
    labels = np.repeat(np.eye(len(examples)), [len(texts) for texts in examples.values()], axis=0)
    weights = np.linalg.solve(vectors @ vectors.T + _RIDGE * np.eye(len(vectors)), labels)
    return list(examples)[int((vectors @ embedder.embed(text) @ weights).argmax())]
