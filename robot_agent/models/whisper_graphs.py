"""Writes Whisper's encoder and decoder as ONNX graphs with 8-bit weights, straight from the published tensors."""

from pathlib import Path

from onnx import ValueInfoProto

from robot_agent.models.graph import Graph, Weights, floats, indices

HEAD_WIDTH = 64  # The same in every size of Whisper.


def write_encoder(weights: Weights, path: Path) -> None:
    """`mel` [1, bands, frames] to `cross` [2 * layers, heads, frames / 2, 64]: each decoder layer's keys and values."""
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
        attended = graph.op("MultiHeadAttention", *graph.query_key_value(x, layer), num_heads=graph.heads)
        x = graph.op("Add", x, graph.linear(attended, f"{layer}.self_attn.out_proj"))
        x = graph.feed_forward(x, layer)
    x = graph.norm(x, "layer_norm")

    graph.prefix = "model.decoder."
    by_head = graph.integers(1, -1, graph.heads, HEAD_WIDTH)
    projected = [graph.linear(x, f"{layer}.encoder_attn.{part}_proj") for layer in graph.layers() for part in "kv"]
    split = [graph.op("Transpose", graph.op("Reshape", each, by_head), perm=[0, 2, 1, 3]) for each in projected]
    graph.output("cross", graph.op("Concat", *split, axis=0))
    graph.save(path, [floats("mel", 1, "bands", "frames")], [floats("cross", len(split), graph.heads, "n", HEAD_WIDTH)])


def write_decoder(weights: Weights, path: Path) -> None:
    """`tokens` and their `positions`, `cross_N` and `past_N` to the next token's `logits` and `present_N`."""
    graph = _WhisperGraph(weights, "model.decoder.")
    # One 8-bit table serves for both looking tokens up and scoring them.
    table = graph.quantised("embed_tokens")
    x = graph.look_up(table, "tokens", graph.heads * HEAD_WIDTH)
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
    graph.output("logits", graph.op("Reshape", graph.linear(last, "embed_tokens", table), graph.integers(-1)))

    def caches(kind: str) -> list[ValueInfoProto]:
        count = 2 * len(graph.layers())
        return [floats(f"{kind}_{number}", 1, graph.heads, f"{kind}_length", HEAD_WIDTH) for number in range(count)]

    unread = [indices("tokens", "n"), indices("positions", "n")]
    graph.save(path, [*unread, *caches("cross"), *caches("past")], [floats("logits", "words"), *caches("present")])


class _WhisperGraph(Graph):
    def __init__(self, weights: Weights, prefix: str) -> None:
        super().__init__(weights, prefix)
        self.heads = len(weights[f"{prefix}layer_norm.weight"]) // HEAD_WIDTH

    def layers(self) -> list[str]:
        count = sum(name.startswith(self.prefix) and name.endswith(".fc1.weight") for name in self.weights)
        return [f"layers.{number}" for number in range(count)]

    def query_key_value(self, x: str, layer: str) -> list[str]:
        normed = self.norm(x, f"{layer}.self_attn_layer_norm")
        return [self.linear(normed, f"{layer}.self_attn.{part}_proj") for part in "qkv"]

    def feed_forward(self, x: str, layer: str) -> str:
        hidden = self.op("Gelu", self.linear(self.norm(x, f"{layer}.final_layer_norm"), f"{layer}.fc1"))
        return self.op("Add", x, self.linear(hidden, f"{layer}.fc2"))
