"""Builds DETR-ResNet-50 as an ONNX graph from its safetensors, with no torch.

Inputs: `image` (1, 3, H, W), normalised RGB, and `positions` (cells, 256), the sine encoding of each 32-pixel cell.
Outputs: `classes` (100, 92), probabilities, and `boxes` (100, 4), centre and size as fractions of the image.
"""

from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import helper, numpy_helper
from safetensors import SafetensorError
from safetensors.numpy import load_file

from robot_agent.errors import ModelUnavailableError
from robot_agent.models.cache import announce, hub_file

_REPO = "facebook/detr-resnet-50"
_BACKBONE = "model.backbone.conv_encoder.model"
_BLOCKS_PER_STAGE = (3, 4, 6, 3)
_WIDTH, _HEADS, _LAYERS = 256, 8, 6
_NORM_EPSILON = 1e-5


def build(target: Path) -> None:
    source = hub_file(_REPO, "model.safetensors")
    announce(f"Converting {_REPO} to ONNX (once only)")
    try:
        graph = _DetrGraph(load_file(source))
        model = graph.model()
    except (SafetensorError, KeyError) as error:
        raise ModelUnavailableError(f"{source}: not the weights of {_REPO}; delete or replace it") from error
    onnx.save(model, target)


class _DetrGraph:
    """Each method adds nodes and returns the name of their result."""

    def __init__(self, weights: dict[str, NDArray[Any]]) -> None:
        self._weights = weights
        self._nodes: list[onnx.NodeProto] = []
        self._constants: list[onnx.TensorProto] = []

    def model(self) -> onnx.ModelProto:
        found = self._decoder(self._encoder(self._backbone("image")))
        classes = self._op("Softmax", self._linear(found, "class_labels_classifier"))
        for layer in range(3):
            found = self._op("Relu" if layer < 2 else "Sigmoid", self._linear(found, f"bbox_predictor.layers.{layer}"))
        self._nodes += [helper.make_node("Identity", [classes], ["classes"])]
        self._nodes += [helper.make_node("Identity", [found], ["boxes"])]
        inputs = [_floats("image", 1, 3, "height", "width"), _floats("positions", "cells", _WIDTH)]
        outputs = [_floats("classes", 100, 92), _floats("boxes", 100, 4)]
        graph = helper.make_graph(self._nodes, "detr", inputs, outputs, self._constants)
        return helper.make_model(graph, opset_imports=[helper.make_opsetid("", 17)], ir_version=8)

    def _backbone(self, image: str) -> str:
        x = self._op("Relu", self._convolution(image, f"{_BACKBONE}.conv1", f"{_BACKBONE}.bn1", stride=2))
        x = self._op("MaxPool", x, kernel_shape=[3, 3], strides=[2, 2], pads=[1] * 4)
        for stage, blocks in enumerate(_BLOCKS_PER_STAGE, start=1):
            for block in range(blocks):
                x = self._bottleneck(x, f"{_BACKBONE}.layer{stage}.{block}", 2 if stage > 1 and block == 0 else 1)
        x = self._op("Conv", x, *self._weight_and_bias("model.input_projection"))
        return self._op("Transpose", self._op("Reshape", x, np.array([_WIDTH, -1])), perm=[1, 0])

    def _bottleneck(self, x: str, name: str, stride: int) -> str:
        y = self._op("Relu", self._convolution(x, f"{name}.conv1", f"{name}.bn1"))
        y = self._op("Relu", self._convolution(y, f"{name}.conv2", f"{name}.bn2", stride))
        y = self._convolution(y, f"{name}.conv3", f"{name}.bn3")
        if f"{name}.downsample.0.weight" in self._weights:
            x = self._convolution(x, f"{name}.downsample.0", f"{name}.downsample.1", stride)
        return self._op("Relu", self._op("Add", y, x))

    def _convolution(self, x: str, name: str, norm: str, stride: int = 1) -> str:
        """A convolution with its batch normalisation folded in."""
        scale = self._weights[f"{norm}.weight"] / np.sqrt(self._weights[f"{norm}.running_var"] + _NORM_EPSILON)
        bias = self._weights[f"{norm}.bias"] - self._weights[f"{norm}.running_mean"] * scale
        kernel = self._weights[f"{name}.weight"] * scale[:, None, None, None]
        return self._op("Conv", x, kernel, bias, strides=[stride] * 2, pads=[kernel.shape[-1] // 2] * 4)

    def _encoder(self, x: str) -> str:
        for layer in range(_LAYERS):
            name = f"model.encoder.layers.{layer}"
            placed = self._op("Add", x, "positions")
            x = self._feed_forward(self._attention(x, placed, placed, x, f"{name}.self_attn"), name)
        return x

    def _decoder(self, cells: str) -> str:
        queries = self._weights["model.query_position_embeddings.weight"]
        placed_cells = self._op("Add", cells, "positions")
        x = self._op("Identity", np.zeros_like(queries))
        for layer in range(_LAYERS):
            name = f"model.decoder.layers.{layer}"
            placed = self._op("Add", x, queries)
            x = self._attention(x, placed, placed, x, f"{name}.self_attn")
            x = self._attention(x, self._op("Add", x, queries), placed_cells, cells, f"{name}.encoder_attn")
            x = self._feed_forward(x, name)
        return self._norm(x, "model.decoder.layernorm")

    def _attention(self, residual: str, query: str, key: str, value: str, name: str) -> str:
        def by_head(x: str, projection: str, order: list[int]) -> str:
            split = self._op("Reshape", self._linear(x, f"{name}.{projection}"), np.array([0, _HEADS, -1]))
            return self._op("Transpose", split, perm=order)

        scores = self._op("MatMul", by_head(query, "q_proj", [1, 0, 2]), by_head(key, "k_proj", [1, 2, 0]))
        shares = self._op("Softmax", self._op("Mul", scores, np.array((_WIDTH / _HEADS) ** -0.5, dtype=np.float32)))
        mixed = self._op("MatMul", shares, by_head(value, "v_proj", [1, 0, 2]))
        joined = self._op("Reshape", self._op("Transpose", mixed, perm=[1, 0, 2]), np.array([0, _WIDTH]))
        return self._norm(self._op("Add", residual, self._linear(joined, f"{name}.out_proj")), f"{name}_layer_norm")

    def _feed_forward(self, x: str, name: str) -> str:
        y = self._linear(self._op("Relu", self._linear(x, f"{name}.fc1")), f"{name}.fc2")
        return self._norm(self._op("Add", x, y), f"{name}.final_layer_norm")

    def _linear(self, x: str, name: str) -> str:
        return self._op("Gemm", x, *self._weight_and_bias(name), transB=1)

    def _norm(self, x: str, name: str) -> str:
        return self._op("LayerNormalization", x, *self._weight_and_bias(name), epsilon=_NORM_EPSILON)

    def _weight_and_bias(self, name: str) -> tuple[NDArray[Any], NDArray[Any]]:
        return self._weights[f"{name}.weight"], self._weights[f"{name}.bias"]

    def _op(self, kind: str, *inputs: str | NDArray[Any], **attributes: Any) -> str:
        names = []
        for given in inputs:
            if isinstance(given, str):
                names.append(given)
            else:
                names.append(f"constant_{len(self._constants)}")
                self._constants.append(numpy_helper.from_array(given, names[-1]))
        result = f"{kind}_{len(self._nodes)}"
        self._nodes.append(helper.make_node(kind, names, [result], **attributes))
        return result


def _floats(name: str, *shape: int | str) -> onnx.ValueInfoProto:
    return helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, shape)
