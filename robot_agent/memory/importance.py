"""How much a memory matters, from 1 to 10, scored at once from its content and its novelty."""

from functools import cached_property

import numpy as np
from pydantic import Field

from robot_agent.config import Settings, load_yaml, shipped
from robot_agent.models.embedder import Embedder, Vector

_RIDGE = 0.35
# Above this likeness to a recent memory, a new one is old news.
_FAMILIAR = 0.8


class _Examples(Settings):
    examples: dict[int, tuple[str, ...]] = Field(min_length=2)


class ImportanceScale:
    """A ridge regression on the embeddings of the rated examples in `config/importance.yaml`."""

    def __init__(self, embedder: Embedder) -> None:
        self._embedder = embedder

    def score(self, vector: Vector, recent_likeness: float) -> float:
        weights, offset = self._line
        content = float(np.clip(vector @ weights + offset, 1, 10))
        novelty = 1 - 0.5 * max(0.0, recent_likeness - _FAMILIAR) / (1 - _FAMILIAR)
        return round(max(1.0, content * novelty), 1)

    @cached_property
    def _line(self) -> tuple[Vector, float]:
        rated = load_yaml(shipped("config/importance.yaml"), _Examples).examples
        vectors = self._embedder.embed_examples([text for texts in rated.values() for text in texts])
        ratings = np.array([rating for rating, texts in rated.items() for _ in texts], np.float32)
        centred = vectors - vectors.mean(axis=0)
        weights = centred.T @ np.linalg.solve(
            centred @ centred.T + _RIDGE * np.eye(len(ratings)), ratings - ratings.mean()
        )
        return weights, float(ratings.mean() - vectors.mean(axis=0) @ weights)
