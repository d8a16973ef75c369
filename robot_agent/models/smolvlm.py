"""Builds SmolVLM as two ONNX graphs from its safetensors, with no torch.

`eyes`: `image` (1, 3, 512, 512), RGB from -1 to 1, gives `seen` (1, 64, width).
`words`: `tokens` (n), `seen` (1, n, width), which stands in for each image token, and each layer's `past_*`.
It gives the last token's `logits`, and each layer's `present_*`.
"""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

import ml_dtypes  # noqa: F401  (teaches NumPy the bfloat16 in which the weights are stored)
import numpy as np
from onnx import TensorProto
from safetensors import SafetensorError
from safetensors.numpy import load_file

from robot_agent.errors import ModelUnavailableError
from robot_agent.models.cache import announce, hub_file
from robot_agent.models.graph import Graph, floats, indices

_BLOCK = 64  # The widths of both sizes are multiples of it.
_PATCH_PX, _PATCHES_ACROSS, _MERGED_ACROSS = 16, 32, 4
_EYES_WIDTH, _EYES_HEADS, _EYES_LAYERS, _EYES_EPSILON = 768, 12, 12, 1e-6
_MOST_TOKENS = 1024


def build(repo: str, part: str, target: Path) -> None:
    parts: dict[str, Callable[[Graph, dict[str, Any], Path], None]] = {"eyes": _eyes, "words": _words}
    config, source = hub_file(repo, "config.json"), hub_file(repo, "model.safetensors")
    announce(f"Converting the {part} of {repo} to ONNX (once only)")
    try:
        parts[part](Graph(load_file(source), block=_BLOCK), json.loads(config.read_bytes()), target)
    except (SafetensorError, KeyError, ValueError) as error:
        raise ModelUnavailableError(f"{repo}: not the weights of SmolVLM-256M or -500M; name one of those") from error


def _eyes(graph: Graph, config: dict[str, Any], target: Path) -> None:
    graph.prefix = "model.vision_model."
    patches = (graph.weight(f"embeddings.patch_embedding.{each}") for each in ("weight", "bias"))
    x = graph.op("Conv", "image", *patches, strides=[_PATCH_PX] * 2)
    x = graph.op("Transpose", graph.op("Reshape", x, graph.integers(1, _EYES_WIDTH, -1)), perm=[0, 2, 1])
    x = graph.op("Add", x, graph.weight("embeddings.position_embedding.weight"))
    for layer in range(_EYES_LAYERS):
        name = f"encoder.layers.{layer}"
        y = graph.norm(x, f"{name}.layer_norm1", _EYES_EPSILON)
        projected = [graph.linear(y, f"{name}.self_attn.{role}_proj") for role in "qkv"]
        y = graph.op("MultiHeadAttention", *projected, num_heads=_EYES_HEADS)
        x = graph.op("Add", x, graph.linear(y, f"{name}.self_attn.out_proj"))
        y = graph.linear(graph.norm(x, f"{name}.layer_norm2", _EYES_EPSILON), f"{name}.mlp.fc1")
        x = graph.op("Add", x, graph.linear(graph.op("FastGelu", y), f"{name}.mlp.fc2"))
    x = graph.norm(x, "post_layernorm", _EYES_EPSILON)
    # Each square of 4 by 4 patches becomes one token.
    across = _PATCHES_ACROSS // _MERGED_ACROSS
    x = graph.op("Reshape", x, graph.integers(across, _MERGED_ACROSS, across, -1))
    x = graph.op("Reshape", graph.op("Transpose", x, perm=[0, 2, 1, 3]), graph.integers(1, across**2, -1))
    graph.prefix = "model.connector."
    graph.output("seen", graph.linear(x, "modality_projection.proj"))
    side_px, width = _PATCH_PX * _PATCHES_ACROSS, config["text_config"]["hidden_size"]
    graph.save(target, [floats("image", 1, 3, side_px, side_px)], [floats("seen", 1, across**2, width)])


def _words(graph: Graph, config: dict[str, Any], target: Path) -> None:
    text, graph.prefix = config["text_config"], "model.text_model."
    width, heads, key_heads = text["hidden_size"], text["num_attention_heads"], text["num_key_value_heads"]
    head_width = width // heads
    angles = np.arange(_MOST_TOKENS)[:, None] / text["rope_theta"] ** (np.arange(0, head_width, 2) / head_width)
    rotation = [graph.constant(wave(angles).astype(np.float32)) for wave in (np.cos, np.sin)]
    total = graph.op("Add", graph.op("Shape", "past_key_0", start=2, end=3), graph.op("Shape", "tokens"))
    last = graph.op("Sub", total, graph.integers(1))
    lengths = [graph.op("Cast", each, to=TensorProto.INT32) for each in (last, graph.op("Squeeze", total))]

    def normed(x: str, name: str) -> str:
        scale = graph.weight(f"{name}.weight")
        return graph.op("SimplifiedLayerNormalization", x, scale, epsilon=text["rms_norm_eps"])

    is_image = graph.op("Equal", "tokens", graph.integers(config["image_token_id"]))
    looked_up = graph.look_up(graph.quantised("embed_tokens"), "tokens", width)
    x = graph.op("Where", graph.op("Reshape", is_image, graph.integers(1, -1, 1)), "seen", looked_up)
    caches = [[f"{role}_{layer}" for role in ("key", "value")] for layer in range(text["num_hidden_layers"])]
    for layer, cache in enumerate(caches):
        name = f"layers.{layer}"
        y = normed(x, f"{name}.input_layernorm")
        y = graph.op(
            "GroupQueryAttention",
            *(graph.linear(y, f"{name}.self_attn.{role}_proj") for role in "qkv"),
            *(f"past_{each}" for each in cache),
            *lengths,
            *rotation,
            also_gives=[f"present_{each}" for each in cache],
            num_heads=heads,
            kv_num_heads=key_heads,
            do_rotary=1,
        )
        x = graph.op("Add", x, graph.linear(y, f"{name}.self_attn.o_proj"))
        y = normed(x, f"{name}.post_attention_layernorm")
        gate, up = (graph.linear(y, f"{name}.mlp.{role}_proj") for role in ("gate", "up"))
        y = graph.op("Mul", graph.op("Mul", gate, graph.op("Sigmoid", gate)), up)
        x = graph.op("Add", x, graph.linear(y, f"{name}.mlp.down_proj"))
    x = normed(graph.op("Gather", x, graph.integers(-1), axis=1), "norm")
    graph.prefix = ""
    graph.output("logits", graph.linear(x, "lm_head"))
    past, present = (
        [floats(f"{tense}_{each}", 1, key_heads, tense, head_width) for cache in caches for each in cache]
        for tense in ("past", "present")
    )
    inputs = [indices("tokens", "count"), floats("seen", 1, "count", width), *past]
    graph.save(target, inputs, [floats("logits", 1, 1, text["vocab_size"]), *present])
