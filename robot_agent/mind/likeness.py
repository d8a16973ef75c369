"""Tells kinds of text apart by their nearest example."""

from collections.abc import Mapping, Sequence

from robot_agent.models.embedder import Embedder


def likeness_by_kind(embedder: Embedder, examples: Mapping[str, Sequence[str]], text: str) -> dict[str, float]:
    vector = embedder.embed(text)
    return {kind: float((embedder.embed_examples(texts) @ vector).max()) for kind, texts in examples.items()}


def likest_kind(embedder: Embedder, examples: Mapping[str, Sequence[str]], text: str) -> str:
    likeness = likeness_by_kind(embedder, examples, text)
    return max(likeness, key=likeness.__getitem__)
