"""Watches a stream of frames, and runs the detector only when that can tell something new."""

import math

import numpy as np
from numpy.typing import NDArray

from robot_agent.vision.detector import Box, PeopleDetector
from robot_agent.vision.motion import Motion
from robot_agent.vision.tracking import Track, Tracker

# How often a picture in which nothing moves is looked at anyway. DETR costs too much for that.
_RECHECK_S = {"yolox": 2.0, "detr": math.inf}
# After a gap in the frames, whoever stands in the same place may be someone else.
_MAX_GAP_S = 6.0


class Watcher:
    def __init__(self, detector: PeopleDetector) -> None:
        self._detector = detector
        self._motion, self._tracker = Motion(), Tracker()
        self._boxes: list[Box] = []
        self._detected_at_s = self._watched_at_s = -math.inf

    def watch(self, now_s: float, rgb: NDArray[np.uint8]) -> tuple[list[Track], bool]:
        """The tracks that are alive, and whether anything moved."""
        if now_s - self._watched_at_s > _MAX_GAP_S:
            self._tracker.clear()
        self._watched_at_s = now_s
        moved = self._motion.notice(rgb)
        if moved or now_s - self._detected_at_s >= _RECHECK_S[self._detector.kind]:
            self._boxes = [person.box for person in self._detector.detect(rgb)]
            self._detected_at_s = now_s
            self._motion.keep()
        return self._tracker.update(now_s, self._boxes, self._motion.is_still), moved
