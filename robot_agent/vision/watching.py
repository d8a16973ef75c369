"""Watches a stream of frames, and runs the detector only when that can tell something new."""

import math
from collections import deque
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from robot_agent.messages import Posture
from robot_agent.vision.boxes import are_one, aspect
from robot_agent.vision.candidates import Detection
from robot_agent.vision.detector import Detector
from robot_agent.vision.motion import Motion
from robot_agent.vision.tracking import Track, Tracker

# How often a picture in which nothing moves is looked at anyway. DETR costs too much for that.
_RECHECK_S = {"yolox": 2.0, "detr": math.inf}
# How often a picture that moves is searched for things, and for people who lie down.
_SEARCH_S = {"yolox": 1.0, "detr": 4.0}
# After a gap in the frames, whoever stands in the same place may be someone else.
_MAX_GAP_S = 6.0
# What is believed: someone lying in 3 of the last 4 searches, and a thing in 2 of them.
_LYING_IN, _THING_IN, _OF_SEARCHES = 3, 2, 4
_LYING = ("floor", "bed")


@dataclass(frozen=True)
class Watched:
    """`tracks` are all that are alive, and `postures` goes by their ids."""

    tracks: list[Track]
    postures: dict[int, Posture | None]
    things: frozenset[str]
    moved: bool


class Watcher:
    def __init__(self, detector: Detector) -> None:
        self._detector = detector
        self._motion, self._tracker = Motion(), Tracker()
        self._people: list[Detection] = []
        self._lying: list[Detection] = []
        self._postures: dict[int, Posture | None] = {}
        self._searches: deque[list[Detection]] = deque(maxlen=_OF_SEARCHES)
        self._things: deque[set[str]] = deque(maxlen=_OF_SEARCHES)
        self._searches_owed = 0
        self._detected_at_s = self._searched_at_s = self._watched_at_s = -math.inf

    def watch(self, now_s: float, rgb: NDArray[np.uint8]) -> Watched:
        if now_s - self._watched_at_s > _MAX_GAP_S:
            self._tracker.clear()
        self._watched_at_s, kind = now_s, self._detector.kind
        if moved := self._motion.notice(rgb):
            self._searches_owed = _OF_SEARCHES
        searches = self._searches_owed > 0 and now_s - self._searched_at_s >= _SEARCH_S[kind]
        lay_in = [each.box for each in self._lying]
        if moved or searches or now_s - self._detected_at_s >= _RECHECK_S[kind]:
            self._look(now_s, rgb, searches=searches)
        # Belief in someone lying outlasts their getting up, so stillness by then does not show that they stayed.
        boxes = [each.box for each in self._people]
        tracks = self._tracker.update(now_s, boxes, lambda box: box not in lay_in and self._motion.is_still(box))
        fresh = {each.box: each.posture or ("upright" if aspect(each.box) < 1 else None) for each in self._people}
        self._postures = {each.id: fresh.get(each.box, self._postures.get(each.id)) for each in tracks}
        return Watched(tracks, self._postures, self._believed_things(), moved)

    def _look(self, now_s: float, rgb: NDArray[np.uint8], *, searches: bool) -> None:
        scene, self._detected_at_s = self._detector.detect(rgb, thorough=searches), now_s
        self._motion.keep()
        if searches:
            self._things.append({each.label for each in scene.things})
            self._searches.append(suspects := [each for each in scene.people if each.posture in _LYING])
            self._lying = self._believed_lying()
            is_settled = len(suspects) == len(self._lying) and self._things[-1] == self._believed_things()
            self._searched_at_s, self._searches_owed = now_s, 0 if is_settled else self._searches_owed - 1
        others = (each for each in scene.people if each.posture not in _LYING)
        self._people = [
            *self._lying,
            *(one for one in others if not any(are_one(one.box, each.box) for each in self._lying)),
        ]

    def _believed_lying(self) -> list[Detection]:
        """By posture and not by place, since the robot may be driving."""
        believed: list[Detection] = []
        for posture in _LYING:
            found = [
                hits for search in self._searches if (hits := [each for each in search if each.posture == posture])
            ]
            believed += found[-1] if len(found) >= _LYING_IN else []
        return believed

    def _believed_things(self) -> frozenset[str]:
        labels = [label for look in self._things for label in look]
        return frozenset(label for label in labels if labels.count(label) >= _THING_IN)
