"""Sentence embeddings from a MiniLM: an English one, or one for fifty languages."""

import hashlib
from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from robot_agent.models.cache import built_file, hub_file
from robot_agent.models.pair_encoder import TokenEncoder
from robot_agent.models.runtime import onnx_session
from robot_agent.models.word_table import mapped_table

DIMENSIONS = 384
ENGLISH = "Xenova/all-MiniLM-L6-v2"
MULTILINGUAL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
_MAX_TOKENS = 256

Vector = NDArray[np.float32]


class Embedder:
    """Unit vectors, so a dot product is a cosine."""

    def __init__(self, repo: str = ENGLISH) -> None:
        self.name = repo
        self._token_vectors = _published(repo) if repo == ENGLISH else TokenEncoder(repo).vectors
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
        mean = self._token_vectors(text.encode(errors="replace").decode()).mean(axis=0)
        return np.asarray(mean / np.linalg.norm(mean), np.float32)


def _published(repo: str) -> Callable[[str], Vector]:
    """For a model that comes as ONNX."""
    tokenizer = Tokenizer.from_file(str(hub_file(repo, "tokenizer.json")))
    tokenizer.no_padding()
    tokenizer.enable_truncation(_MAX_TOKENS)
    network = hub_file(repo, "onnx/model.onnx")
    session = onnx_session(network, constants=mapped_table(network, "embeddings.word_embeddings.weight"))

    def token_vectors(text: str) -> Vector:
        ids = np.array([tokenizer.encode(text).ids], np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        return np.asarray(session.run(None, inputs)[0][0])

    return token_vectors


_shared = cache(Embedder)


def shared_embedder(repo: str = ENGLISH) -> Embedder:
    """One for the process, however many agents it holds."""
    return _shared(repo)
