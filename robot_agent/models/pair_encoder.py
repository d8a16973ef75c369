"""BERT and RoBERTa models, converted to 8-bit ONNX: those that read two texts together, and those that we adapt."""

import hashlib
import json
from collections.abc import Mapping
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from onnxruntime import InferenceSession
from safetensors import safe_open
from safetensors.numpy import load_file
from tokenizers import Encoding, Tokenizer

from robot_agent.models.cache import built_file, has_built_file, hub_file
from robot_agent.models.runtime import onnx_session
from robot_agent.models.word_table import mapped_table

_MAX_TOKENS, LONG_TOKENS = 256, 512
_MOST_KEPT = 48
_WORD_TABLE = "constant_0"  # The first that `_convert` makes.


class _Encoder:
    """Fetched and converted when it is made, but read into memory only when first used, or by `load`."""

    def __init__(self, repo: str, path: Path, most_tokens: int = _MAX_TOKENS) -> None:
        hub_file(repo, "tokenizer.json")
        self._most_tokens = most_tokens
        self._repo, self._path, self._table = repo, path, mapped_table(path, _WORD_TABLE)

    @cached_property
    def tokenizer(self) -> Tokenizer:
        return load_tokenizer(self._repo, self._most_tokens)

    @cached_property
    def session(self) -> InferenceSession:
        return onnx_session(self._path, constants=self._table)

    def run(self, encoding: Encoding) -> NDArray[np.float32]:
        return _logits(self.session, tuple(encoding.ids), tuple(encoding.type_ids))

    def load(self, threads: int) -> None:
        _, self.session = self.tokenizer, onnx_session(self._path, threads, constants=self._table)


class PairEncoder(_Encoder):
    def __init__(self, repo: str) -> None:
        # An earlier release's file has an output more, and serves as well.
        earlier, own = (f"{repo.split('/')[1]}-8bit-v{version}.onnx" for version in (2, 3))
        name = earlier if has_built_file(earlier) else own
        super().__init__(repo, built_file(name, lambda path: _convert(repo, read_weights(repo), path)))

    def logits(self, first: str, second: str) -> tuple[NDArray[np.float32], Encoding]:
        """A row for each token from a model that marks spans, and a single row from a classifier."""
        first, second = (text.encode(errors="replace").decode() for text in (first, second))
        encoding = self.tokenizer.encode(first, second)
        return self.run(encoding), encoding


class TokenEncoder(_Encoder):
    """A published model with no head."""

    def __init__(self, repo: str) -> None:
        name = f"{repo.split('/')[1]}-8bit-v3.onnx"
        super().__init__(repo, built_file(name, lambda path: _convert(repo, read_weights(repo), path)), LONG_TOKENS)

    def vectors(self, text: str) -> NDArray[np.float32]:
        return self.run(self.tokenizer.encode(text))


class AdaptedEncoder(_Encoder):
    """A published model with one of our adapters merged in. `about` is what the adapter says of itself."""

    def __init__(self, name: str, adapter: Path, most_tokens: int = _MAX_TOKENS) -> None:
        with safe_open(adapter, "numpy") as file:
            self.about: dict[str, Any] = json.loads(file.metadata()["about"])
        base, digest = self.about["base"], hashlib.sha256(adapter.read_bytes()).hexdigest()[:16]
        path = built_file(f"{name}-{digest}.onnx", lambda path: _convert_adapted(base, load_file(adapter), path))
        # Where another model has the same tokenizer, that one serves: a multilingual one takes 300 MB.
        lender = self.about.get("tokenizer")
        super().__init__(lender or base, path, LONG_TOKENS if lender else most_tokens)


@cache
def load_tokenizer(repo: str, most_tokens: int = _MAX_TOKENS) -> Tokenizer:
    """Shared, since a multilingual one is large."""
    tokenizer = Tokenizer.from_file(str(hub_file(repo, "tokenizer.json")))
    tokenizer.no_padding()
    tokenizer.enable_truncation(most_tokens)
    # People's words stay text, even when they spell a special token.
    tokenizer.encode_special_tokens = True
    return tokenizer


@lru_cache(maxsize=_MOST_KEPT)
def _logits(session: InferenceSession, tokens: tuple[int, ...], segments: tuple[int, ...]) -> NDArray[np.float32]:
    """Kept, so that what was read in a speaker's pause need not be read again when the turn ends."""
    inputs = {"tokens": np.array(tokens, np.int64), "segments": np.array(segments, np.int64)}
    return np.asarray(session.run(["logits"], inputs)[0][0])


def forget_what_was_read() -> None:
    _logits.cache_clear()


def read_config(repo: str) -> dict[str, Any]:
    return dict(json.loads(hub_file(repo, "config.json").read_text(encoding="utf-8")))


def first_position(config: Mapping[str, Any]) -> int:
    """RoBERTa counts positions from just after its padding token."""
    return int(config["pad_token_id"]) + 1 if _family(config) == "roberta" else 0


def _family(config: Mapping[str, Any]) -> str:
    return str(config["model_type"]).removeprefix("xlm-")


def _convert_adapted(repo: str, adapter: Mapping[str, NDArray[Any]], path: Path) -> None:
    """`adapter` has a low-rank `up` and `down` to add to a matrix, tensors to replace, and a `head` for each token."""
    weights = read_weights(repo) | {name: tensor.astype(np.float32) for name, tensor in adapter.items()}
    for layer in (name.removesuffix(".up") for name in adapter if name.endswith(".up")):
        weights[f"{layer}.weight"] = weights[f"{layer}.weight"] + weights[f"{layer}.up"] @ weights[f"{layer}.down"]
    _convert(repo, weights, path)


def read_weights(repo: str) -> dict[str, NDArray[Any]]:
    prefix, published = f"{_family(read_config(repo))}.", load_file(hub_file(repo, "model.safetensors"))
    return {name.removeprefix(prefix): tensor for name, tensor in published.items()}


def _convert(repo: str, weights: Mapping[str, NDArray[Any]], path: Path) -> None:
    from robot_agent.models.graph import Graph, floats, indices

    config, graph = read_config(repo), Graph(weights)
    epsilon = config["layer_norm_eps"]

    x = graph.look_up(graph.quantised("embeddings.word_embeddings"), "tokens", config["hidden_size"])
    first = first_position(config)
    positions = graph.constant(graph.weights["embeddings.position_embeddings.weight"][first:].astype(np.float32))
    x = graph.op("Add", x, graph.op("Slice", positions, graph.integers(0), graph.op("Shape", "tokens")))
    segments = graph.op("Min", "segments", graph.integers(config["type_vocab_size"] - 1))
    x = graph.op("Add", x, graph.op("Gather", graph.weight("embeddings.token_type_embeddings.weight"), segments))
    x = graph.norm(x, "embeddings.LayerNorm", epsilon)

    def add_and_norm(x: str, update: str, name: str) -> str:
        return graph.norm(graph.op("Add", x, graph.linear(update, f"{name}.dense")), f"{name}.LayerNorm", epsilon)

    for number in range(config["num_hidden_layers"]):
        layer = f"encoder.layer.{number}"
        parts = [graph.linear(x, f"{layer}.attention.self.{part}") for part in ("query", "key", "value")]
        attended = graph.op("MultiHeadAttention", *parts, num_heads=config["num_attention_heads"])
        x = add_and_norm(x, attended, f"{layer}.attention.output")
        x = add_and_norm(x, graph.op("Gelu", graph.linear(x, f"{layer}.intermediate.dense")), f"{layer}.output")

    if per_token := next((name for name in ("head", "qa_outputs") if f"{name}.weight" in graph.weights), None):
        x = graph.linear(x, per_token)
    elif any(name.startswith("classifier.") for name in graph.weights):
        is_roberta = "classifier.dense.weight" in graph.weights
        pooler, head = ("classifier.dense", "classifier.out_proj") if is_roberta else ("pooler.dense", "classifier")
        x = graph.linear(graph.op("Tanh", graph.linear(graph.op("Gather", x, graph.integers(0), axis=1), pooler)), head)
    graph.output("logits", x)
    graph.save(
        path,
        [indices("tokens", "n"), indices("segments", "n")],
        [floats("logits", 1, "rows", "classes")],
    )
