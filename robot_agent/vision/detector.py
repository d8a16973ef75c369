"""Finds people and household things in an image."""

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from robot_agent.models.detectors import detector_file
from robot_agent.vision.boxes import square_round
from robot_agent.vision.candidates import Candidates, Detection, candidates
from robot_agent.vision.classes import PERSON, THINGS
from robot_agent.vision.lying import with_postures
from robot_agent.vision.networks import Detr, Yolox
from robot_agent.vision.settings import VisionSettings

_CLOSE_UP_SIZES, _CLOSEST_PX, _WIDEST_SHARE = 2.0, 120, 1.2


@dataclass(frozen=True)
class Scene:
    """Each is best first."""

    people: list[Detection]
    things: list[Detection]


class Detector:
    def __init__(self, settings: VisionSettings) -> None:
        self.kind, path = detector_file(settings.detector)
        self._network = Yolox(path, settings) if self.kind == "yolox" else Detr(path, settings)
        self._min_score = settings.min_score or self._network.default_min_score

    def detect(self, rgb: NDArray[np.uint8], *, thorough: bool = False) -> Scene:
        """An image is height x width x 3 bytes. Only a `thorough` look finds things, and people who lie down."""
        if rgb.dtype != np.uint8 or rgb.ndim != 3 or rgb.shape[2] != 3 or not rgb.size:
            raise ValueError(f"expected height x width x 3 bytes, not {rgb.shape} of {rgb.dtype}")
        image, network = Image.fromarray(rgb), self._network
        ahead = candidates(network, image)
        people = ahead.detections(PERSON, self._min_score, network.max_overlap)
        if not thorough:
            return Scene(people, [])
        return Scene(with_postures(network, image, ahead, people), self._things(image, ahead))

    def _things(self, image: Image.Image, ahead: Candidates) -> list[Detection]:
        """A small thing is easily mistaken, so one that is in doubt is looked at again, close up."""
        network, found = self._network, []
        hints = [each for label in THINGS for each in ahead.detections(label, network.hint_score)]
        doubted = sorted((each for each in hints if each.score < network.sure_score), key=lambda each: -each.score)
        for thing in hints:
            if thing in doubted[: network.most_close_ups]:
                close_up = square_round(thing.box, _CLOSE_UP_SIZES, (_CLOSEST_PX, _WIDEST_SHARE * max(image.size)))
                again = candidates(network, image, 0, close_up).score_of(thing.box, thing.label)
                found.append(replace(thing, score=(thing.score + again) / 2))
            elif thing not in doubted:
                found.append(thing)
        return sorted((each for each in found if each.score >= network.min_thing_score), key=lambda each: -each.score)
