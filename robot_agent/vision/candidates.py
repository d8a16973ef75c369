"""A network's raw guesses for a picture, which may be shown to it turned or in part."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from PIL import Image

from robot_agent.messages import Posture
from robot_agent.vision.boxes import Box, area, overlap
from robot_agent.vision.classes import LABELS
from robot_agent.vision.networks import PADDING_SHADE, Detr, Floats, Yolox

_SAME_OBJECT = 0.45
_FAINTEST_SCORE = 0.05


@dataclass(frozen=True)
class Detection:
    """Only a person has a `posture`, and they have none if they lie on something that cannot be told."""

    label: str
    box: Box
    score: float
    posture: Posture | None = None


@dataclass(frozen=True)
class Candidates:
    """`corners` are in the upright picture's pixels. `scores` has a column for each of `LABELS`."""

    corners: Floats
    scores: Floats

    @staticmethod
    def joined(views: Sequence["Candidates"]) -> "Candidates":
        return Candidates(np.vstack([each.corners for each in views]), np.vstack([each.scores for each in views]))

    def detections(self, label: str, min_score: float, max_overlap: float = _SAME_OBJECT) -> list[Detection]:
        """Best first, and each object once."""
        scores = self.scores[:, LABELS.index(label)]
        found: list[Detection] = []
        for index in sorted(np.flatnonzero(scores >= min_score), key=lambda index: -scores[index]):
            box = tuple(self.corners[index].tolist())
            if area(box) and all(overlap(box, better.box) <= max_overlap for better in found):
                found.append(Detection(label, box, float(scores[index])))
        return found

    def score_of(self, box: Box, *labels: str) -> float:
        """The best for the object in `box`, as any of these."""
        scores = self.scores[:, [LABELS.index(label) for label in labels]].max(axis=1)
        likely = np.flatnonzero(scores >= _FAINTEST_SCORE)
        return max(
            (float(scores[at]) for at in likely if overlap(tuple(self.corners[at]), box) > _SAME_OBJECT), default=0
        )


def candidates(network: Yolox | Detr, image: Image.Image, turns: int = 0, within: Box | None = None) -> Candidates:
    """`turns` are anticlockwise quarters. `within` may reach past the picture's edges."""
    shown, (left, top, right, bottom) = image, map(round, within or (0, 0, *image.size))
    if within:
        shown = Image.new("RGB", (right - left, bottom - top), (PADDING_SHADE,) * 3)
        shown.paste(image, (-left, -top))
    turned = shown.rotate(90 * turns, expand=True) if turns else shown
    boxes, scores = network.candidates(turned)
    centres, sizes = boxes[:, :2] - np.array(turned.size) / 2, boxes[:, 2:]
    for _ in range(turns % 4):
        centres, sizes = centres[:, ::-1] * (-1, 1), sizes[:, ::-1]
    centres = centres + np.array([left + right, top + bottom]) / 2
    return Candidates(np.hstack([centres - sizes / 2, centres + sizes / 2]).clip(0, image.size * 2), scores)
