"""Sentence embeddings from all-MiniLM-L6-v2."""

import hashlib
from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from robot_agent.models.cache import built_file, hub_file
from robot_agent.models.runtime import onnx_session
from robot_agent.models.word_table import mapped_table

DIMENSIONS = 384
_REPO = "Xenova/all-MiniLM-L6-v2"
_MAX_TOKENS = 256

Vector = NDArray[np.float32]


class Embedder:
    """Unit vectors, so a dot product is a cosine."""

    name = _REPO

    def __init__(self) -> None:
        self._tokenizer = Tokenizer.from_file(str(hub_file(_REPO, "tokenizer.json")))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(_MAX_TOKENS)
        network = hub_file(_REPO, "onnx/model.onnx")
        self._session = onnx_session(network, constants=mapped_table(network, "embeddings.word_embeddings.weight"))
        self.embed = lru_cache(maxsize=4096)(self._embed)

    def embed_all(self, texts: Sequence[str]) -> Vector:
        return np.array([self.embed(text) for text in texts], np.float32).reshape(-1, DIMENSIONS)

    def embed_examples(self, texts: Sequence[str]) -> Vector:
        """The same, cached on disk for a quick start. For configuration only: never for what people said."""
        digest = hashlib.sha256("\n".join([self.name, *texts]).encode()).hexdigest()[:16]

        def build(path: Path) -> None:
            np.save(path, self.embed_all(texts))

        return np.asarray(np.load(built_file(f"examples-{digest}.npy", build)))

    def _embed(self, text: str) -> Vector:
        ids = np.array([self._tokenizer.encode(text.encode(errors="replace").decode()).ids], np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        mean = self._session.run(None, inputs)[0][0].mean(axis=0)
        return np.asarray(mean / np.linalg.norm(mean), np.float32)


@cache
def shared_embedder() -> Embedder:
    """One for the process, however many agents it holds."""
    return Embedder()
