"""Puts names to the people in a picture, and keeps them on each person from frame to frame."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from robot_agent.errors import ModelUnavailableError
from robot_agent.people.enrolment import Roster
from robot_agent.people.identity import FACE_LIMITS, Match
from robot_agent.vision.boxes import Box
from robot_agent.vision.faces import Faces, faces_of
from robot_agent.vision.settings import VisionSettings
from robot_agent.vision.tracking import Track

# Seconds between looks at a face.
_UNNAMED_S = 0.35
_NAMED_S = 1.0
_STILL_S = 3.0
# So many looks in a row at a clear face that do not bear a name out, and it is dropped.
_MAX_DOUBTS = 3


class FaceNamer:
    """The models are loaded only once a face is enrolled. Without them, nobody is named."""

    def __init__(self, roster: Roster, settings: VisionSettings) -> None:
        self._roster, self._settings = roster, settings

    def enrolled(self) -> frozenset[str]:
        """Those who can be named."""
        faces = self._needed_faces()
        return self._roster.gallery("face", faces.kind).names if faces else frozenset()

    def match(self, rgb: NDArray[np.uint8], bodies: Sequence[Box]) -> list[Match | None]:
        """One for each body, or None where it shows no clear face. A name that fits two is given to neither."""
        if not bodies or not (faces := self._needed_faces()):
            return [None] * len(bodies)
        gallery, limits = self._roster.gallery("face", faces.kind), FACE_LIMITS[faces.kind]
        matches = [
            gallery.match(faces.embed(rgb, face), limits) if face and face.is_clear else None
            for face in faces_of(bodies, faces.find(rgb))
        ]
        return [match and _unless_shared(match, matches) for match in matches]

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
    match: Match = field(default_factory=Match)
    looked_at_s: float = -math.inf
    has_moved: bool = False
    doubts: int = 0

    def is_due(self, now_s: float) -> bool:
        if not (self.has_moved or self.doubts):
            return now_s - self.looked_at_s >= _STILL_S
        return now_s - self.looked_at_s >= (_NAMED_S if self.match.name else _UNNAMED_S)

    def lose_sight(self) -> None:
        """Whoever turns up there next may be someone else, so their first clear face decides."""
        self.looked_at_s, self.doubts = -math.inf, _MAX_DOUBTS - 1 if self.match.name else 0

    def revise(self, now_s: float, fresh: Match | None) -> None:
        self.looked_at_s, self.has_moved = now_s, False
        if fresh is None:
            return
        held = self.match.name
        self.doubts = self.doubts + 1 if held and not fresh.name else 0
        if held and (fresh.is_not(held) or self.doubts >= _MAX_DOUBTS):
            # Even another name waits for the next look, which comes soon.
            self.match, self.doubts, self.has_moved = Match(None, fresh.unlike), 0, True
        else:
            name = fresh.name or held
            self.match = Match(name, (self.match.unlike | fresh.unlike) - {name})


class TrackNamer:
    """A name stays on a track while the person turns away, and goes as soon as their face says otherwise."""

    def __init__(self, namer: FaceNamer) -> None:
        self._namer = namer
        self._known: dict[int, _Known] = {}

    def name(self, now_s: float, rgb: NDArray[np.uint8], tracks: Sequence[Track], moved: bool) -> list[Match]:
        """One for each of the tracks in view. Give all that are alive, so that a missed frame loses no name."""
        enrolled = self._namer.enrolled() if tracks else frozenset()
        self._known = {track.id: self._known.get(track.id, _Known()) for track in tracks}
        for track in tracks:
            self._known[track.id].has_moved |= moved
            if not track.in_view:
                self._known[track.id].lose_sight()
        shown = [track for track in tracks if track.in_view]
        known = [self._known[track.id] for track in shown]
        if any(each.is_due(now_s) for each in known):
            for each, fresh in zip(known, self._namer.match(rgb, [track.box for track in shown]), strict=True):
                each.revise(now_s, fresh)
        matches = [each.match for each in known]
        for each in known:
            match = _unless_shared(each.match, matches)
            each.match = Match(match.name if match.name in enrolled else None, match.unlike & enrolled)
        return [each.match for each in known]


def _unless_shared(match: Match, all_in_view: Sequence[Match | None]) -> Match:
    is_shared = sum(each is not None and each.name == match.name for each in all_in_view) > 1
    return Match(None, match.unlike) if is_shared else match
