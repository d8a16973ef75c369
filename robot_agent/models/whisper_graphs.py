"""Writes Whisper's encoder and decoder as ONNX graphs with 8-bit weights, straight from the published tensors."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, ValueInfoProto, helper, numpy_helper

HEAD_WIDTH = 64  # The same in every size of Whisper.
_BLOCK = 128  # Weights that share one scale.
_ZERO_POINT = 128
_RUNTIME_DOMAIN = "com.microsoft"
_RUNTIME_OPERATORS = ("Gelu", "MatMulNBits", "MultiHeadAttention")

Weights = Mapping[str, NDArray[Any]]


def write_encoder(weights: Weights, path: Path) -> None:
    """`mel` [1, bands, frames] to `cross` [2 * layers, heads, frames / 2, 64]: each decoder layer's keys and values."""
    graph = _Graph(weights, "model.encoder")
    x = "mel"
    for name, stride in (("conv1", 1), ("conv2", 2)):
        x = graph.op(
            "Conv", x, graph.weight(f"{name}.weight"), graph.weight(f"{name}.bias"), pads=[1, 1], strides=[stride]
        )
        x = graph.op("Gelu", x)
    x = graph.op("Transpose", x, perm=[0, 2, 1])
    length = graph.op("Shape", x, start=1, end=2)
    x = graph.op("Add", x, graph.op("Slice", graph.weight("embed_positions.weight"), graph.integers(0), length))
    for layer in graph.layers():
        attended = graph.op("MultiHeadAttention", *graph.query_key_value(x, layer), num_heads=graph.heads)
        x = graph.op("Add", x, graph.linear(attended, f"{layer}.self_attn.out_proj"))
        x = graph.feed_forward(x, layer)
    x = graph.norm(x, "layer_norm")

    graph.scope = "model.decoder"
    by_head = graph.integers(1, -1, graph.heads, HEAD_WIDTH)
    projected = [graph.linear(x, f"{layer}.encoder_attn.{part}_proj") for layer in graph.layers() for part in "kv"]
    split = [graph.op("Transpose", graph.op("Reshape", each, by_head), perm=[0, 2, 1, 3]) for each in projected]
    graph.nodes.append(helper.make_node("Concat", split, ["cross"], axis=0))
    graph.save(
        path, [_floats("mel", 1, "bands", "frames")], [_floats("cross", len(split), graph.heads, "n", HEAD_WIDTH)]
    )


def write_decoder(weights: Weights, path: Path) -> None:
    """`tokens` and their `positions`, `cross_N` and `past_N` to the next token's `logits` and `present_N`."""
    graph = _Graph(weights, "model.decoder")
    # One 8-bit table serves for both looking tokens up and scoring them.
    table = graph.quantised("embed_tokens")
    levels = graph.op("Cast", graph.op("Gather", table[0], "tokens"), to=TensorProto.FLOAT)
    scales = graph.op("Unsqueeze", graph.op("Gather", table[1], "tokens"), graph.integers(-1))
    x = graph.op("Mul", graph.op("Sub", levels, graph.constant(np.array(_ZERO_POINT, np.float32))), scales)
    x = graph.op("Reshape", x, graph.integers(1, -1, graph.heads * HEAD_WIDTH))
    x = graph.op("Add", x, graph.op("Gather", graph.weight("embed_positions.weight"), "positions"))
    for number, layer in enumerate(graph.layers()):
        cross, past, present = ([f"{kind}_{2 * number + i}" for i in (0, 1)] for kind in ("cross", "past", "present"))
        inputs = [*graph.query_key_value(x, layer), "", "", "", *past]
        attended = graph.op("MultiHeadAttention", *inputs, also_gives=present, num_heads=graph.heads, unidirectional=1)
        x = graph.op("Add", x, graph.linear(attended, f"{layer}.self_attn.out_proj"))
        query = graph.linear(graph.norm(x, f"{layer}.encoder_attn_layer_norm"), f"{layer}.encoder_attn.q_proj")
        attended = graph.op("MultiHeadAttention", query, *cross, num_heads=graph.heads)
        x = graph.op("Add", x, graph.linear(attended, f"{layer}.encoder_attn.out_proj"))
        x = graph.feed_forward(x, layer)
    last = graph.norm(graph.op("Gather", x, graph.integers(-1), axis=1), "layer_norm")
    graph.nodes.append(
        helper.make_node("Reshape", [graph.linear(last, "embed_tokens", table), graph.integers(-1)], ["logits"])
    )

    def caches(kind: str) -> list[ValueInfoProto]:
        count = 2 * len(graph.layers())
        return [_floats(f"{kind}_{number}", 1, graph.heads, f"{kind}_length", HEAD_WIDTH) for number in range(count)]

    indices = [helper.make_tensor_value_info(name, TensorProto.INT64, ["n"]) for name in ("tokens", "positions")]
    graph.save(path, [*indices, *caches("cross"), *caches("past")], [_floats("logits", "words"), *caches("present")])


def _floats(name: str, *shape: int | str) -> ValueInfoProto:
    return helper.make_tensor_value_info(name, TensorProto.FLOAT, shape)


class _Graph:
    """A graph under construction. Methods take and return names of values; weights are named within `scope`."""

    def __init__(self, weights: Weights, scope: str) -> None:
        self.scope = scope
        self.heads = len(weights[f"{scope}.layer_norm.weight"]) // HEAD_WIDTH
        self.nodes: list[onnx.NodeProto] = []
        self._weights = weights
        self._constants: list[TensorProto] = []

    def layers(self) -> list[str]:
        count = sum(name.startswith(self.scope) and name.endswith(".fc1.weight") for name in self._weights)
        return [f"layers.{number}" for number in range(count)]

    def op(self, kind: str, *inputs: str, also_gives: list[str] | None = None, **attributes: Any) -> str:
        output = f"{kind}_{len(self.nodes)}"
        domain = _RUNTIME_DOMAIN if kind in _RUNTIME_OPERATORS else None
        self.nodes.append(helper.make_node(kind, inputs, [output, *(also_gives or [])], domain=domain, **attributes))
        return output

    def constant(self, value: NDArray[Any]) -> str:
        self._constants.append(numpy_helper.from_array(value, f"constant_{len(self._constants)}"))
        return str(self._constants[-1].name)

    def integers(self, *values: int) -> str:
        return self.constant(np.array(values, np.int64))

    def weight(self, name: str) -> str:
        return self.constant(self._weights[f"{self.scope}.{name}"].astype(np.float32))

    def quantised(self, name: str) -> tuple[str, str]:
        """A matrix as 8-bit levels [rows, blocks, block] and their scales [rows, blocks]."""
        matrix = self._weights[f"{self.scope}.{name}.weight"]
        blocks = matrix.astype(np.float32).reshape(len(matrix), -1, _BLOCK)
        scales = np.maximum(np.abs(blocks).max(axis=2), 1e-12) / 127
        levels = np.rint(blocks / scales[..., None]) + _ZERO_POINT
        return self.constant(levels.astype(np.uint8)), self.constant(scales.astype(np.float32))

    def linear(self, x: str, name: str, quantised: tuple[str, str] | None = None) -> str:
        rows, columns = self._weights[f"{self.scope}.{name}.weight"].shape
        matrix = quantised or self.quantised(name)
        # Accuracy level 4 multiplies in 8-bit integers, which is where the speed comes from.
        x = self.op("MatMulNBits", x, *matrix, K=columns, N=rows, bits=8, block_size=_BLOCK, accuracy_level=4)
        return self.op("Add", x, self.weight(f"{name}.bias")) if f"{self.scope}.{name}.bias" in self._weights else x

    def norm(self, x: str, name: str) -> str:
        return self.op("LayerNormalization", x, self.weight(f"{name}.weight"), self.weight(f"{name}.bias"))

    def query_key_value(self, x: str, layer: str) -> list[str]:
        normed = self.norm(x, f"{layer}.self_attn_layer_norm")
        return [self.linear(normed, f"{layer}.self_attn.{part}_proj") for part in "qkv"]

    def feed_forward(self, x: str, layer: str) -> str:
        hidden = self.op("Gelu", self.linear(self.norm(x, f"{layer}.final_layer_norm"), f"{layer}.fc1"))
        return self.op("Add", x, self.linear(hidden, f"{layer}.fc2"))

    def save(self, path: Path, inputs: list[ValueInfoProto], outputs: list[ValueInfoProto]) -> None:
        graph = helper.make_graph(self.nodes, "whisper", inputs, outputs, self._constants)
        operator_sets = [helper.make_opsetid("", 17), helper.make_opsetid(_RUNTIME_DOMAIN, 1)]
        path.write_bytes(helper.make_model(graph, opset_imports=operator_sets, ir_version=8).SerializeToString())
