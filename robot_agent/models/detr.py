"""Builds DETR-ResNet-50 as an ONNX graph from its safetensors, with no torch.

Inputs: `image` (1, 3, H, W), normalised RGB, and `positions` (cells, 256), the sine encoding of each 32-pixel cell.
Outputs: `classes` (100, 92), probabilities, and `boxes` (100, 4), centre and size as fractions of the image.
"""

from pathlib import Path

import numpy as np
from safetensors import SafetensorError
from safetensors.numpy import load_file

from robot_agent.errors import ModelUnavailableError
from robot_agent.models.cache import announce, hub_file
from robot_agent.models.graph import Graph, floats

_REPO = "facebook/detr-resnet-50"
_BACKBONE = "model.backbone.conv_encoder.model"
_BLOCKS_PER_STAGE = (3, 4, 6, 3)
_WIDTH, _HEADS, _LAYERS = 256, 8, 6
_BATCH_NORM_EPSILON = 1e-5


def build(target: Path) -> None:
    source = hub_file(_REPO, "model.safetensors")
    announce(f"Converting {_REPO} to ONNX (once only)")
    try:
        graph = Graph(load_file(source))
        _heads(graph, _decoder(graph, _encoder(graph, _backbone(graph, "image"))))
    except (SafetensorError, KeyError) as error:
        raise ModelUnavailableError(f"{source}: not the weights of {_REPO}; delete or replace it") from error
    inputs = [floats("image", 1, 3, "height", "width"), floats("positions", "cells", _WIDTH)]
    graph.save(target, inputs, [floats("classes", 100, 92), floats("boxes", 100, 4)])


def _backbone(graph: Graph, image: str) -> str:
    x = graph.op("Relu", _convolution(graph, image, f"{_BACKBONE}.conv1", f"{_BACKBONE}.bn1", stride=2))
    x = graph.op("MaxPool", x, kernel_shape=[3, 3], strides=[2, 2], pads=[1] * 4)
    for stage, blocks in enumerate(_BLOCKS_PER_STAGE, start=1):
        for block in range(blocks):
            x = _bottleneck(graph, x, f"{_BACKBONE}.layer{stage}.{block}", 2 if stage > 1 and block == 0 else 1)
    x = graph.op("Conv", x, graph.weight("model.input_projection.weight"), graph.weight("model.input_projection.bias"))
    return graph.op("Transpose", graph.op("Reshape", x, graph.integers(1, _WIDTH, -1)), perm=[0, 2, 1])


def _bottleneck(graph: Graph, x: str, name: str, stride: int) -> str:
    y = graph.op("Relu", _convolution(graph, x, f"{name}.conv1", f"{name}.bn1"))
    y = graph.op("Relu", _convolution(graph, y, f"{name}.conv2", f"{name}.bn2", stride))
    y = _convolution(graph, y, f"{name}.conv3", f"{name}.bn3")
    if f"{name}.downsample.0.weight" in graph.weights:
        x = _convolution(graph, x, f"{name}.downsample.0", f"{name}.downsample.1", stride)
    return graph.op("Relu", graph.op("Add", y, x))


def _convolution(graph: Graph, x: str, name: str, norm: str, stride: int = 1) -> str:
    """A convolution with its batch normalisation folded in."""
    weights = graph.weights
    scale = weights[f"{norm}.weight"] / np.sqrt(weights[f"{norm}.running_var"] + _BATCH_NORM_EPSILON)
    bias = weights[f"{norm}.bias"] - weights[f"{norm}.running_mean"] * scale
    kernel = weights[f"{name}.weight"] * scale[:, None, None, None]
    padding = [kernel.shape[-1] // 2] * 4
    return graph.op("Conv", x, graph.constant(kernel), graph.constant(bias), strides=[stride] * 2, pads=padding)


def _encoder(graph: Graph, x: str) -> str:
    for layer in range(_LAYERS):
        name = f"model.encoder.layers.{layer}"
        placed = graph.op("Add", x, "positions")
        x = _feed_forward(graph, _attention(graph, x, f"{name}.self_attn", q=placed, k=placed, v=x), name)
    return x


def _decoder(graph: Graph, cells: str) -> str:
    queries = graph.weight("model.query_position_embeddings.weight")
    placed_cells = graph.op("Add", cells, "positions")
    x = graph.constant(np.zeros((1, 100, _WIDTH), np.float32))
    for layer in range(_LAYERS):
        name = f"model.decoder.layers.{layer}"
        placed = graph.op("Add", x, queries)
        x = _attention(graph, x, f"{name}.self_attn", q=placed, k=placed, v=x)
        x = _attention(graph, x, f"{name}.encoder_attn", q=graph.op("Add", x, queries), k=placed_cells, v=cells)
        x = _feed_forward(graph, x, name)
    return graph.op("Squeeze", graph.norm(x, "model.decoder.layernorm"), graph.integers(0))


def _heads(graph: Graph, x: str) -> None:
    graph.output("classes", graph.op("Softmax", _linear(graph, x, "class_labels_classifier")))
    for layer, activation in enumerate(("Relu", "Relu", "Sigmoid")):
        x = graph.op(activation, _linear(graph, x, f"bbox_predictor.layers.{layer}"))
    graph.output("boxes", x)


def _attention(graph: Graph, residual: str, name: str, *, q: str, k: str, v: str) -> str:
    projected = [_linear(graph, x, f"{name}.{role}_proj") for role, x in (("q", q), ("k", k), ("v", v))]
    mixed = _linear(graph, graph.op("MultiHeadAttention", *projected, num_heads=_HEADS), f"{name}.out_proj")
    return graph.norm(graph.op("Add", residual, mixed), f"{name}_layer_norm")


def _feed_forward(graph: Graph, x: str, name: str) -> str:
    y = _linear(graph, graph.op("Relu", _linear(graph, x, f"{name}.fc1")), f"{name}.fc2")
    return graph.norm(graph.op("Add", x, y), f"{name}.final_layer_norm")


def _linear(graph: Graph, x: str, name: str) -> str:
    """In full precision: the backbone takes most of the time, so 8 bits would gain little here."""
    product = graph.op("MatMul", x, graph.constant(graph.weights[f"{name}.weight"].T))
    return graph.op("Add", product, graph.weight(f"{name}.bias"))
