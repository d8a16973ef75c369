"""Combines faces, voices and tracks into one name for each person. Where they disagree, there is none."""

import math
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass

from robot_agent.people.identity import Match

# How long a voice, or someone who has left the picture, is taken to be still about.
ABOUT_S = 45.0
# How long a voice's name stays on a silent person in view.
LENT_S = 300.0
_VOICES_KEPT = 100


@dataclass(frozen=True)
class Sighting:
    """One person in view. `near` says that they are close enough to be the one who talks to the robot."""

    face: Match
    track: int | None = None
    near: bool = True


@dataclass(frozen=True)
class _Loan:
    """A voice's name, on the track of someone whose face has not given one."""

    name: str
    track: int | None
    at_s: float


class Fusion:
    """Times are monotonic."""

    def __init__(self) -> None:
        self._shown: tuple[Sighting, ...] = ()
        self._loan: _Loan | None = None
        self._voices: deque[tuple[float, Match]] = deque(maxlen=_VOICES_KEPT)
        self._faces_at_s: dict[str, float] = {}
        self._crowded_at_s = -math.inf

    @property
    def people(self) -> tuple[str | None, ...]:
        """Those in view, in an order that does not depend on the frame's."""
        return tuple(sorted(map(self._name_of, self._shown), key=lambda name: name or ""))

    def see(self, now_s: float, sightings: Sequence[Sighting]) -> None:
        self._shown = tuple(sightings)
        self._faces_at_s = {name: at_s for name, at_s in self._faces_at_s.items() if now_s - at_s <= ABOUT_S}
        self._faces_at_s |= {each.face.name: now_s for each in sightings if each.face.name}
        if len(sightings) > 1:
            self._crowded_at_s = now_s
        if loan := self._loan:
            bearers = [each.face for each in sightings if each.track == loan.track]
            is_borne_out = len(bearers) == 1 and not bearers[0].name and loan.name not in bearers[0].unlike
            if not is_borne_out or loan.name in self._faces_at_s or now_s - loan.at_s > LENT_S:
                self._loan = None

    def hear(self, now_s: float, voice: Match, *, vouched: bool = False) -> str | None:
        """Who spoke. A name is `vouched` for when it is no guess from the sound, as when someone types."""
        recent = [earlier for at_s, earlier in self._voices if now_s - at_s <= ABOUT_S]
        if self._loan and voice.is_not(self._loan.name):
            self._loan = None
        if voice.name and not vouched and self._is_contradicted(voice):
            voice = Match(None, voice.unlike | {voice.name})
        elif not voice.name:
            self._voices.append((now_s, voice))
            return self._only_candidate(voice, recent)
        self._voices.append((now_s, voice))
        if voice.name and self._is_the_one_in_view(now_s, voice.name, recent):
            self._loan = _Loan(voice.name, self._shown[0].track, now_s)
        return voice.name

    def _name_of(self, sighting: Sighting) -> str | None:
        return self._loan.name if self._loan and self._loan.track == sighting.track else sighting.face.name

    def _is_contradicted(self, voice: Match) -> bool:
        """Whether someone else in view could be the owner of this voice, by what their face says."""
        if voice.name in self.people:
            return False
        return any(
            each.face.name not in voice.unlike if each.face.name else voice.name in each.face.unlike
            for each in self._shown
            if each.near
        )

    def _is_the_one_in_view(self, now_s: float, name: str, recent: Sequence[Match]) -> bool:
        """One unnamed person stands near, and nothing of late suggests that there is anyone else."""
        if len(self._shown) != 1:
            return False
        (lone,) = self._shown
        if lone.face.name or name in lone.face.unlike or not lone.near:
            return False
        had_company = self._faces_at_s or now_s - self._crowded_at_s <= ABOUT_S
        return self._name_of(lone) == name or not (had_company or any(each.is_not(name) for each in recent))

    def _only_candidate(self, voice: Match, recent: Sequence[Match]) -> str | None:
        """The one person about whom the voice does not rule out, if they are near or have just spoken."""
        speakers = {each.name for each in recent if each.name}
        candidates = ({*self.people} | speakers) - voice.unlike
        if len(candidates) != 1 or not (name := candidates.pop()):
            return None
        is_at_hand = name in speakers or any(each.near and self._name_of(each) == name for each in self._shown)
        stranger_spoke = any(not each.name and name in each.unlike for each in recent)
        return name if is_at_hand and not stranger_spoke else None
