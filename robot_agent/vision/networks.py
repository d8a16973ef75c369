"""How each detector network takes an image, and what its output means."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from robot_agent.errors import ModelUnavailableError
from robot_agent.models.runtime import RuntimeSettings, onnx_session
from robot_agent.vision.classes import DETR_COLUMNS, YOLOX_COLUMNS

Floats = NDArray[np.floating]
PADDING_SHADE = 114


class Yolox:
    """Any size of YOLOX trained on COCO, exported with its raw grid output."""

    # The least score of a person, of anything worth a close-up, of one who lies, and of what needs no second look.
    default_min_score, hint_score, min_lying_score, sure_score = 0.35, 0.1, 0.4, 0.7
    min_thing_score, min_furniture_score = 0.25, 0.25
    most_close_ups = 8
    max_overlap = 0.45
    _STRIDES = (8, 16, 32)

    def __init__(self, path: Path, runtime: RuntimeSettings) -> None:
        self._session = onnx_session(path, runtime.threads, runtime.provider)
        image, *others = self._session.get_inputs()
        mismatch = ModelUnavailableError(f"{path}: not a YOLOX model with COCO's classes and a fixed size; replace it")
        if others or len(image.shape) != 4 or not all(isinstance(side, int) for side in image.shape[2:]):
            raise mismatch
        self._input_name = image.name
        self._height, self._width = image.shape[2:]
        self._cells = np.array(
            [
                (column, row, stride)
                for stride in self._STRIDES
                for row in range(self._height // stride)
                for column in range(self._width // stride)
            ],
            dtype=np.float32,
        )
        if self._session.get_outputs()[0].shape[1:] != [len(self._cells), 85]:
            raise mismatch

    def candidates(self, image: Image.Image) -> tuple[Floats, Floats]:
        """Boxes as centre and size in the image's pixels, and each one's score for each of `LABELS`."""
        scale = min(self._width / image.width, self._height / image.height)
        pixels = _resized(image, scale)
        padded = np.full((1, 3, self._height, self._width), PADDING_SHADE, dtype=np.float32)
        padded[0, :, : pixels.shape[0], : pixels.shape[1]] = pixels.transpose(2, 0, 1)[::-1]
        raw = self._session.run(None, {self._input_name: padded})[0][0]
        boxes = np.hstack([raw[:, :2] + self._cells[:, :2], np.exp(raw[:, 2:4])]) * self._cells[:, 2:] / scale
        return boxes, raw[:, 4:5] * raw[:, 5:][:, YOLOX_COLUMNS]


class Detr:
    default_min_score, hint_score, min_lying_score, sure_score = 0.9, 0.3, 0.85, 0.98
    min_thing_score, min_furniture_score = 0.88, 0.7
    most_close_ups = 2
    max_overlap = 0.7
    _LONG_SIDE_PX = 512
    _CELL_PX = 32
    _MEAN = np.array([0.485, 0.456, 0.406], dtype=np.float32) * 255
    _SPREAD = np.array([0.229, 0.224, 0.225], dtype=np.float32) * 255

    def __init__(self, path: Path, runtime: RuntimeSettings) -> None:
        self._session = onnx_session(path, runtime.threads, runtime.provider)
        if [given.name for given in self._session.get_inputs()] != ["image", "positions"]:
            raise ModelUnavailableError(f"{path}: not the DETR model that robot-agent builds; delete it")

    def candidates(self, image: Image.Image) -> tuple[Floats, Floats]:
        """Boxes as centre and size in the image's pixels, and each one's score for each of `LABELS`."""
        pixels = (_resized(image, self._LONG_SIDE_PX / max(image.size)) - self._MEAN) / self._SPREAD
        rows, columns = (-(-side // self._CELL_PX) for side in pixels.shape[:2])
        down, across = np.broadcast_arrays(_sine_encoding(rows)[:, None], _sine_encoding(columns)[None])
        positions = np.concatenate([down, across], axis=2).reshape(rows * columns, -1)
        classes, boxes = self._session.run(None, {"image": pixels.transpose(2, 0, 1)[None], "positions": positions})
        return boxes * (image.size * 2), classes[:, DETR_COLUMNS]


def _resized(image: Image.Image, scale: float) -> NDArray[np.uint8]:
    size = max(1, round(image.width * scale)), max(1, round(image.height * scale))
    return np.asarray(image.resize(size, Image.Resampling.BILINEAR, reducing_gap=3.0))


def _sine_encoding(cells: int) -> Floats:
    """DETR's 128 numbers for each position along one axis."""
    angles = (np.arange(1, cells + 1) / cells * 2 * np.pi)[:, None] / 10_000 ** (np.arange(64) / 64)
    return np.stack([np.sin(angles), np.cos(angles)], axis=2).reshape(cells, -1).astype(np.float32)
