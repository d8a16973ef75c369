"""Tells whether a picture has changed, for a small part of what a detector costs."""

import numpy as np
from numpy.typing import NDArray

from robot_agent.vision.boxes import Box

_CELLS_ACROSS = 40
_SAMPLES = 4  # Along each side of a cell. Their mean evens out a sensor's noise.
_CHANGED_SHADE = 10
_MIN_CHANGED_CELLS = 3
_STILL_SHARE = 0.05


class Motion:
    """Compares frames with the last one that was kept, so that slow change adds up."""

    def __init__(self) -> None:
        self._kept: NDArray[np.float32] | None = None
        self._latest: NDArray[np.float32] | None = None
        self._changed = np.ones((1, 1), bool)
        self._cell_px = 1

    def notice(self, rgb: NDArray[np.uint8]) -> bool:
        """Whether this frame differs from the kept one."""
        step = max(1, max(rgb.shape[:2]) // (_CELLS_ACROSS * _SAMPLES))
        samples = rgb[::step, ::step]
        rows, columns = (side // _SAMPLES for side in samples.shape[:2])
        whole = samples[: rows * _SAMPLES, : columns * _SAMPLES].reshape(rows, _SAMPLES, columns, _SAMPLES, 3)
        self._latest = whole.sum(axis=1, dtype=np.float32).sum(axis=2) / _SAMPLES**2
        self._cell_px = step * _SAMPLES
        if self._kept is None or self._kept.shape != self._latest.shape:
            self._changed = np.ones((rows, columns), bool)
            return True
        self._changed = (np.abs(self._latest - self._kept) > _CHANGED_SHADE).any(axis=2)
        return bool(self._changed.sum() >= _MIN_CHANGED_CELLS)

    def is_still(self, box: Box) -> bool:
        """Whether the latest frame is like the kept one within this box."""
        left, top, right, bottom = (int(edge // self._cell_px) for edge in box)
        cells = self._changed[top : bottom + 1, left : right + 1]
        return bool(cells.size and cells.mean() <= _STILL_SHARE)

    def keep(self) -> None:
        self._kept = self._latest
