"""Finds people in an image."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from robot_agent.models.detectors import detector_file
from robot_agent.vision.networks import Detr, Yolox
from robot_agent.vision.settings import VisionSettings

Box = tuple[float, float, float, float]


@dataclass(frozen=True)
class Detection:
    """One person. `box` is left, top, right and bottom, in pixels."""

    box: Box
    score: float


class PeopleDetector:
    def __init__(self, settings: VisionSettings) -> None:
        self.kind, path = detector_file(settings.detector)
        self._network = Yolox(path, settings) if self.kind == "yolox" else Detr(path, settings)
        self._min_score = settings.min_score or self._network.default_min_score

    def detect(self, rgb: NDArray[np.uint8]) -> list[Detection]:
        """Everyone in an image of height x width x 3 bytes, best first."""
        if rgb.dtype != np.uint8 or rgb.ndim != 3 or rgb.shape[2] != 3 or not rgb.size:
            raise ValueError(f"expected height x width x 3 bytes, not {rgb.shape} of {rgb.dtype}")
        image = Image.fromarray(rgb)
        boxes, scores = self._network.candidates(image)
        centres, sizes = boxes[:, :2], boxes[:, 2:]
        corners = np.hstack([centres - sizes / 2, centres + sizes / 2]).clip(0, image.size * 2)
        people: list[Detection] = []
        for index in sorted(np.flatnonzero(scores >= self._min_score), key=lambda index: -scores[index]):
            box = tuple(corners[index].tolist())
            if area(box) and all(overlap(box, better.box) <= self._network.max_overlap for better in people):
                people.append(Detection(box, float(scores[index])))
        return people


def overlap(one: Box, other: Box) -> float:
    """Intersection over union."""
    shared = area((max(one[0], other[0]), max(one[1], other[1]), min(one[2], other[2]), min(one[3], other[3])))
    return shared and shared / (area(one) + area(other) - shared)


def area(box: Box) -> float:
    return max(0.0, box[2] - box[0]) * max(0.0, box[3] - box[1])
