"""A text model's table of word vectors, mapped from disk. It is half of the model, and a home uses few of its rows."""

import hashlib
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from robot_agent.models.cache import built_file


def mapped_table(network: Path, name: str) -> dict[str, NDArray[Any]]:
    """The network's constant of this name, for `onnx_session`."""

    def extract(path: Path) -> None:
        import onnx

        table = next(each for each in onnx.load(network).graph.initializer if each.name == name)
        np.save(path, onnx.numpy_helper.to_array(table))

    status = network.stat()
    digest = hashlib.sha256(f"{network.name} {status.st_size} {int(status.st_mtime)}".encode()).hexdigest()[:16]
    return {name: np.load(built_file(f"words-{digest}.npy", extract), mmap_mode="r")}
