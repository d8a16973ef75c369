"""Writes Whisper's encoder and decoder as ONNX graphs with 8-bit weights, straight from the published tensors."""

from pathlib import Path

import numpy as np
from onnx import ValueInfoProto

from robot_agent.models.graph import Graph, Weights, floats, indices

HEAD_WIDTH = 64  # The same in every size of Whisper.
_SHORTLIST = 24


def write_encoder(weights: Weights, path: Path) -> None:
    """`mel` [1, bands, frames] to `cross_N` [heads, frames / 2, 64]: each decoder layer's keys, then values."""
    graph = _WhisperGraph(weights, "model.encoder.")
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
        normed = graph.norm(x, f"{layer}.self_attn_layer_norm")
        projected = graph.integer_linears(normed, *(f"{layer}.self_attn.{part}_proj" for part in "qkv"))
        attended = graph.op("MultiHeadAttention", *projected, num_heads=graph.heads)
        x = graph.op("Add", x, *graph.integer_linears(attended, f"{layer}.self_attn.out_proj"))
        hidden = graph.op("Gelu", *graph.integer_linears(graph.norm(x, f"{layer}.final_layer_norm"), f"{layer}.fc1"))
        x = graph.op("Add", x, *graph.integer_linears(hidden, f"{layer}.fc2"))
    x = graph.norm(x, "layer_norm")

    graph.prefix = "model.decoder."
    projections = [f"{layer}.encoder_attn.{part}_proj" for layer in graph.layers() for part in "kv"]
    outputs = [floats(f"cross_{number}", graph.heads, "n", HEAD_WIDTH) for number in range(len(projections))]
    for output, projected_audio in zip(outputs, graph.integer_linears(x, *projections), strict=True):
        graph.output(output.name, graph.by_head(projected_audio))
    graph.save(path, [floats("mel", 1, "bands", "frames")], outputs)


def write_decoder(weights: Weights, path: Path) -> None:
    """From `tokens`, their `positions` and `past_N` to the best `candidates` for the next one, and their `logits`.

    Layer N attends to `keys_N` and `values_N`, each of which counts as many times as the exponential of `shares_N`.
    `bias` is added to the logits.
    """
    graph = _WhisperGraph(weights, "model.decoder.")
    table, width = graph.quantised("embed_tokens"), graph.heads * HEAD_WIDTH
    x = graph.look_up(table, "tokens", width)
    x = graph.op("Add", x, graph.op("Gather", graph.weight("embed_positions.weight"), "positions"))
    heard = []
    for number, layer in enumerate(graph.layers()):
        past, present = ([f"{kind}_{2 * number + i}" for i in (0, 1)] for kind in ("past", "present"))
        normed = graph.norm(x, f"{layer}.self_attn_layer_norm")
        inputs = [*(graph.linear(normed, f"{layer}.self_attn.{part}_proj") for part in "qkv"), "", "", "", *past]
        attended = graph.op("MultiHeadAttention", *inputs, also_gives=present, num_heads=graph.heads, unidirectional=1)
        x = graph.op("Add", x, graph.linear(attended, f"{layer}.self_attn.out_proj"))
        query = graph.linear(graph.norm(x, f"{layer}.encoder_attn_layer_norm"), f"{layer}.encoder_attn.q_proj")
        heard += [
            floats(f"keys_{number}", graph.heads, HEAD_WIDTH, "heard"),
            floats(f"values_{number}", graph.heads, "heard", HEAD_WIDTH),
            floats(f"shares_{number}", graph.heads, 1, "heard"),
        ]
        attended = graph.attend(query, *(each.name for each in heard[-3:]))
        x = graph.op("Add", x, graph.linear(attended, f"{layer}.encoder_attn.out_proj"))
        hidden = graph.op("Gelu", graph.linear(graph.norm(x, f"{layer}.final_layer_norm"), f"{layer}.fc1"))
        x = graph.op("Add", x, graph.linear(hidden, f"{layer}.fc2"))
    last = graph.norm(graph.op("Gather", x, graph.integers(-1), axis=1), "layer_norm")
    flat = graph.integers(-1)
    rough = graph.op("Add", graph.op("Reshape", graph.rough_linear(last, "embed_tokens"), flat), "bias")
    graph.op("TopK", rough, graph.integers(_SHORTLIST), also_gives=["candidates"])
    exact = graph.op("MatMul", graph.look_up(table, "candidates", width), graph.op("Reshape", last, flat))
    graph.output("logits", graph.op("Add", graph.op("Reshape", exact, flat), graph.op("Gather", "bias", "candidates")))

    def caches(kind: str) -> list[ValueInfoProto]:
        count = 2 * len(graph.layers())
        return [floats(f"{kind}_{number}", 1, graph.heads, f"{kind}_length", HEAD_WIDTH) for number in range(count)]

    bias = floats("bias", len(weights["model.decoder.embed_tokens.weight"]))
    graph.save(
        path,
        [indices("tokens", "n"), indices("positions", "n"), bias, *heard, *caches("past")],
        [indices("candidates", _SHORTLIST), floats("logits", _SHORTLIST), *caches("present")],
    )


class _WhisperGraph(Graph):
    def __init__(self, weights: Weights, prefix: str) -> None:
        super().__init__(weights, prefix)
        self.heads = len(weights[f"{prefix}layer_norm.weight"]) // HEAD_WIDTH

    def layers(self) -> list[str]:
        count = sum(name.startswith(self.prefix) and name.endswith(".fc1.weight") for name in self.weights)
        return [f"layers.{number}" for number in range(count)]

    def by_head(self, x: str) -> str:
        return self.op("Transpose", self.op("Reshape", x, self.integers(-1, self.heads, HEAD_WIDTH)), perm=[1, 0, 2])

    def attend(self, query: str, keys: str, values: str, shares: str) -> str:
        scaled = self.op("Mul", self.by_head(query), self.constant(np.array(HEAD_WIDTH**-0.5, np.float32)))
        attention = self.op("Softmax", self.op("Add", self.op("MatMul", scaled, keys), shares))
        by_token = self.op("Transpose", self.op("MatMul", attention, values), perm=[1, 0, 2])
        return self.op("Reshape", by_token, self.integers(1, -1, self.heads * HEAD_WIDTH))
