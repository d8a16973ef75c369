"""Builds ONNX graphs straight from published tensors, so that converting a model needs no torch."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, ValueInfoProto, helper, numpy_helper

ZERO_POINT = 128
_RUNTIME_DOMAIN = "com.microsoft"
_RUNTIME_OPERATORS = (
    "FastGelu",
    "Gelu",
    "GroupQueryAttention",
    "MatMulIntegerToFloat",
    "MatMulNBits",
    "MultiHeadAttention",
)

Weights = Mapping[str, NDArray[Any]]


def floats(name: str, *shape: int | str) -> ValueInfoProto:
    return helper.make_tensor_value_info(name, TensorProto.FLOAT, shape)


def indices(name: str, *shape: int | str) -> ValueInfoProto:
    return helper.make_tensor_value_info(name, TensorProto.INT64, shape)


class Graph:
    """A graph under construction. Methods take and return names of values; weights are named after `prefix`."""

    def __init__(self, weights: Weights, prefix: str = "", block: int = 128) -> None:
        self._block = block  # Weights that share one scale.
        self.weights = weights
        self.prefix = prefix
        self.nodes: list[onnx.NodeProto] = []
        self._constants: list[TensorProto] = []

    def op(self, kind: str, *inputs: str, also_gives: list[str] | None = None, **attributes: Any) -> str:
        output = f"{kind}_{len(self.nodes)}"
        domain = _RUNTIME_DOMAIN if kind in _RUNTIME_OPERATORS else None
        self.nodes.append(helper.make_node(kind, inputs, [output, *(also_gives or [])], domain=domain, **attributes))
        return output

    def output(self, name: str, value: str) -> None:
        self.nodes.append(helper.make_node("Identity", [value], [name]))

    def constant(self, value: NDArray[Any]) -> str:
        self._constants.append(numpy_helper.from_array(value, f"constant_{len(self._constants)}"))
        return str(self._constants[-1].name)

    def integers(self, *values: int) -> str:
        return self.constant(np.array(values, np.int64))

    def weight(self, name: str) -> str:
        return self.constant(self.weights[self.prefix + name].astype(np.float32))

    def quantised(self, name: str) -> tuple[str, str]:
        """A matrix as 8-bit levels [rows, blocks, block] and their scales [rows, blocks]."""
        matrix = self.weights[f"{self.prefix}{name}.weight"]
        blocks = matrix.astype(np.float32).reshape(len(matrix), -1, self._block)
        scales = np.maximum(np.abs(blocks).max(axis=2), 1e-12) / 127
        levels = np.rint(blocks / scales[..., None]) + ZERO_POINT
        return self.constant(levels.astype(np.uint8)), self.constant(scales.astype(np.float32))

    def look_up(self, table: tuple[str, str], rows: str, width: int) -> str:
        """Rows of a quantised table, as floats [1, rows, width]."""
        levels = self.op("Cast", self.op("Gather", table[0], rows), to=TensorProto.FLOAT)
        scales = self.op("Unsqueeze", self.op("Gather", table[1], rows), self.integers(-1))
        x = self.op("Mul", self.op("Sub", levels, self.constant(np.array(ZERO_POINT, np.float32))), scales)
        return self.op("Reshape", x, self.integers(1, -1, width))

    def linear(self, x: str, name: str, quantised: tuple[str, str] | None = None) -> str:
        rows, columns = self.weights[f"{self.prefix}{name}.weight"].shape
        matrix = quantised or self.quantised(name)
        # Accuracy level 4 multiplies in 8-bit integers, which is where the speed comes from.
        x = self.op("MatMulNBits", x, *matrix, K=columns, N=rows, bits=8, block_size=self._block, accuracy_level=4)
        return self._biased(x, name)

    def integer_linears(self, x: str, *names: str) -> list[str]:
        """Products of one input with several matrices, over twice as fast as `linear` when `x` has many rows.

        Each row of `x` gets a scale of its own: with one for all, a few huge rows would flatten the others.
        """
        peaks = self.op("ReduceMax", self.op("Abs", x), axes=[-1])
        step, zero = self.constant(np.array(1 / 127, np.float32)), self.constant(np.array(ZERO_POINT, np.uint8))
        levels = self.op("QuantizeLinear", self.op("Div", x, peaks), step, zero)
        products = []
        for name in names:
            matrix = self._matrix(name)
            scales = np.maximum(np.abs(matrix).max(axis=1), 1e-12) / 127
            columns = self.constant(np.rint(matrix.T / scales).astype(np.int8))
            product = self.op("MatMulIntegerToFloat", levels, columns, step, self.constant(scales), zero)
            products.append(self._biased(self.op("Mul", product, peaks), name))
        return products

    def rough_linear(self, x: str, name: str) -> str:
        """With 4-bit weights, which take half as long to read: enough to draw up a shortlist."""
        matrix = self._matrix(name)
        blocks = matrix.reshape(len(matrix), -1, self._block)
        scales = np.maximum(np.abs(blocks).max(axis=2), 1e-12) / 7
        levels = (np.rint(blocks / scales[..., None]) + 8).astype(np.uint8)
        packed = self.constant(levels[..., ::2] | levels[..., 1::2] << 4), self.constant(scales)
        rows, columns = matrix.shape
        return self.op("MatMulNBits", x, *packed, K=columns, N=rows, bits=4, block_size=self._block, accuracy_level=4)

    def _matrix(self, name: str) -> NDArray[np.float32]:
        return self.weights[f"{self.prefix}{name}.weight"].astype(np.float32)

    def _biased(self, x: str, name: str) -> str:
        return self.op("Add", x, self.weight(f"{name}.bias")) if f"{self.prefix}{name}.bias" in self.weights else x

    def norm(self, x: str, name: str, epsilon: float = 1e-5) -> str:
        scale, shift = self.weight(f"{name}.weight"), self.weight(f"{name}.bias")
        return self.op("LayerNormalization", x, scale, shift, epsilon=epsilon)

    def save(self, path: Path, inputs: list[ValueInfoProto], outputs: list[ValueInfoProto]) -> None:
        graph = helper.make_graph(self.nodes, path.stem, inputs, outputs, self._constants)
        operator_sets = [helper.make_opsetid("", 17), helper.make_opsetid(_RUNTIME_DOMAIN, 1)]
        path.write_bytes(helper.make_model(graph, opset_imports=operator_sets, ir_version=8).SerializeToString())
