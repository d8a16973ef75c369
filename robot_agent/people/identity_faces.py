"""Puts names to the people in a picture, and keeps them on each person from frame to frame."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from robot_agent.errors import ModelUnavailableError
from robot_agent.people.enrolment import Roster
from robot_agent.people.identity import FACE_LIMITS, Match
from robot_agent.vision.detector import Box
from robot_agent.vision.faces import Faces, faces_of
from robot_agent.vision.settings import VisionSettings
from robot_agent.vision.tracking import Track

# Seconds between looks at a face.
_UNNAMED_S = 0.35
_NAMED_S = 1.0
_STILL_S = 3.0


class FaceNamer:
    """The models are loaded only once a face is enrolled. Without them, nobody is named."""

    def __init__(self, roster: Roster, settings: VisionSettings) -> None:
        self._roster, self._settings = roster, settings

    def enrolled(self) -> frozenset[str]:
        """Those who can be named."""
        faces = self._needed_faces()
        return self._roster.gallery("face", faces.kind).names if faces else frozenset()

    def match(self, rgb: NDArray[np.uint8], bodies: Sequence[Box]) -> list[Match]:
        """One for each body. A name that fits two of them is given to neither."""
        if not bodies or not (faces := self._needed_faces()):
            return [Match()] * len(bodies)
        gallery, limits = self._roster.gallery("face", faces.kind), FACE_LIMITS[faces.kind]
        return _one_each(
            [
                gallery.match(faces.embed(rgb, face), limits) if face and face.is_clear else Match()
                for face in faces_of(bodies, faces.find(rgb))
            ]
        )

    def _needed_faces(self) -> Faces | None:
        return self._faces if self._roster.has("face") else None

    @cached_property
    def _faces(self) -> Faces | None:
        try:
            return Faces(self._settings)
        except ModelUnavailableError as error:
            self._roster.warn_once(f"faces are not recognised: {error}")
            return None


@dataclass
class _Known:
    match: Match
    looked_at_s: float = -math.inf

    def is_due(self, now_s: float, moved: bool) -> bool:
        return now_s - self.looked_at_s >= ((_NAMED_S if self.match.name else _UNNAMED_S) if moved else _STILL_S)


class TrackNamer:
    """A name stays on a track while the person turns away, and goes as soon as their face says otherwise."""

    def __init__(self, namer: FaceNamer) -> None:
        self._namer = namer
        self._known: dict[int, _Known] = {}

    def name(self, now_s: float, rgb: NDArray[np.uint8], tracks: Sequence[Track], moved: bool) -> list[Match]:
        """One for each of the tracks in view. Give all that are alive, so that a missed frame loses no name."""
        enrolled = self._namer.enrolled() if tracks else frozenset()
        self._known = {track.id: self._known.get(track.id, _Known(Match())) for track in tracks}
        for track in tracks:
            if not track.in_view:  # Whoever turns up there next may be someone else.
                self._known[track.id].looked_at_s = -math.inf
        shown = [track for track in tracks if track.in_view]
        known = [self._known[track.id] for track in shown]
        if any(each.is_due(now_s, moved) for each in known):
            for each, match in zip(known, self._namer.match(rgb, [track.box for track in shown]), strict=True):
                each.match, each.looked_at_s = _revised(each.match, match), now_s
        for each, match in zip(known, _one_each([each.match for each in known]), strict=True):
            each.match = Match(match.name if match.name in enrolled else None, match.unlike & enrolled)
        return [each.match for each in known]


def _revised(held: Match, fresh: Match) -> Match:
    if held.name and fresh.is_not(held.name):
        return Match(None, fresh.unlike)
    name = fresh.name or held.name
    return Match(name, (held.unlike | fresh.unlike) - {name})


def _one_each(matches: Sequence[Match]) -> list[Match]:
    names = [match.name for match in matches]
    return [match if names.count(match.name) == 1 else Match(None, match.unlike) for match in matches]
