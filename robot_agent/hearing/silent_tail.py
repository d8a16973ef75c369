"""The silence that fills Whisper's window after an utterance, encoded once and merged into a few positions.

Whisper expects 30 s of audio, and loops when given less. But the decoder would spend half its time reading the
encoding of that silence, so positions with like keys are merged, and each counts as many times as it has members.
"""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from robot_agent.errors import ModelUnavailableError

_GROUPS = 64
_ROUNDS = 8

Floats = NDArray[np.float32]


def write_tail(cross: list[Floats], path: Path) -> None:
    """`cross` is the encoder's output for a whole window of silence."""
    keys, values = np.array(cross[::2]), np.array(cross[1::2])
    groups = np.array([[_group(head) for head in layer] for layer in keys])
    np.savez(path, groups=groups, keys=_means(keys, groups), values=_means(values, groups))


def _means(points: Floats, groups: NDArray[np.intp]) -> Floats:
    members = (groups[..., None, :] == np.arange(_GROUPS)[:, None]).astype(np.float32)
    return np.asarray(members @ points / np.maximum(members.sum(axis=-1, keepdims=True), 1), np.float32)


def _group(keys: Floats) -> NDArray[np.intp]:
    """K-means, started from the farthest points: the few odd keys draw much of the attention."""
    seeds, distances = [], np.full(len(keys), np.inf)
    for _ in range(_GROUPS):
        seeds.append(keys[distances.argmax()])
        distances = np.minimum(distances, np.square(keys - seeds[-1]).sum(axis=1))
    centres = np.array(seeds)
    for _ in range(_ROUNDS):
        groups: NDArray[np.intp] = (np.square(centres).sum(axis=1) - 2 * keys @ centres.T).argmin(axis=1)
        centres = _means(keys, groups)
    return groups


class SilentTail:
    def __init__(self, path: Path) -> None:
        try:
            with np.load(path) as saved:
                self._groups, self._keys, self._values = saved["groups"], saved["keys"], saved["values"]
        except Exception:  # NumPy's and zipfile's errors share no base class.
            raise ModelUnavailableError(f"{path}: damaged; delete it, and it will be built again") from None

    def after(self, cross: list[Floats]) -> dict[str, Floats]:
        """The decoder's inputs for the encoded start of a window, and silence to its end."""
        heads, positions, _ = cross[0].shape
        inputs = {}
        for layer, groups in enumerate(self._groups):
            members = np.array([np.bincount(head[positions:], minlength=_GROUPS) for head in groups])
            shares = np.zeros((heads, 1, positions + _GROUPS), np.float32)
            shares[:, 0, positions:] = np.where(members, np.log(np.maximum(members, 1)), -np.inf)
            keys = np.concatenate([cross[2 * layer], self._keys[layer]], axis=1)
            inputs[f"keys_{layer}"] = np.ascontiguousarray(keys.transpose(0, 2, 1))
            inputs[f"values_{layer}"] = np.concatenate([cross[2 * layer + 1], self._values[layer]], axis=1)
            inputs[f"shares_{layer}"] = shares
        return inputs
