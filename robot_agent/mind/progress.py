"""Tells when the base is getting nowhere, whichever intentions are the cause."""

from collections import Counter
from collections.abc import Hashable
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from robot_agent.mind.faculties.clock import Clock
from robot_agent.mind.intention import Intention, Priority

_MOST_STARTS = 6
# After a pause this long, setting off again is a new attempt.
_PAUSE = timedelta(minutes=4)
_SET_ASIDE_FOR = timedelta(minutes=5)
_MOST_DOUBLINGS = 4
_FORGIVEN_AFTER = timedelta(hours=2)


@dataclass
class _Attempt:
    driven_at: datetime
    starts: Counter[Hashable] = field(default_factory=Counter)


@dataclass(frozen=True)
class _SetAside:
    at: datetime
    priority: Priority
    times: int


class Progress:
    """Waiting is never held against an intention. Setting off for the same spot over and over is."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._attempts: dict[str, _Attempt] = {}
        self._set_aside: dict[str, _SetAside] = {}

    def made(self) -> None:
        """Something has come of the driving so far."""
        self._attempts.clear()

    def start_afresh(self) -> None:
        """Whatever stood in the way may have changed."""
        self._attempts.clear()
        self._set_aside.clear()

    def still_driving(self, intention: Intention) -> None:
        if attempt := self._attempts.get(intention.key):
            attempt.driven_at = self._clock.now

    def may_set_off(self, intention: Intention, goal: Hashable) -> bool:
        now = self._clock.now
        self._attempts = {key: each for key, each in self._attempts.items() if now - each.driven_at < _PAUSE}
        attempt = self._attempts.setdefault(intention.key, _Attempt(now))
        attempt.driven_at = now
        attempt.starts[goal] += 1
        # Of two that take turns, the one that guards privacy or safety must be the one that is left.
        return attempt.starts[goal] <= _MOST_STARTS * (2 if intention.priority >= Priority.PRIVACY else 1)

    def set_aside(self, intention: Intention) -> None:
        """For twice as long each time, since its concern may go on proposing it."""
        now = self._clock.now
        self._set_aside = {key: each for key, each in self._set_aside.items() if now - each.at < _FORGIVEN_AFTER}
        earlier = self._set_aside.get(intention.key)
        self._set_aside[intention.key] = _SetAside(now, intention.priority, earlier.times + 1 if earlier else 0)
        self.made()

    def is_set_aside(self, intention: Intention) -> bool:
        """Not once it has grown more urgent."""
        aside = self._set_aside.get(intention.key)
        if aside is None or intention.priority > aside.priority:
            return False
        return not self._clock.is_due(aside.at + _SET_ASIDE_FOR * 2 ** min(aside.times, _MOST_DOUBLINGS))
