"""Gathers what one step decides."""

from datetime import datetime, timedelta, timezone
from itertools import count

from robot_agent.messages import Action, Signal, Step
from robot_agent.trace import Event, FaceEvent

_LONGEST_SLEEP = timedelta(minutes=15)


class Outbox:
    def __init__(self) -> None:
        self._ids = count(1)
        self.signal: Signal | None = None
        self.face: FaceEvent | None = None
        self._traced_face: FaceEvent | None = None
        self.begin(datetime.fromtimestamp(0, timezone.utc))

    def begin(self, now: datetime) -> None:
        self.now = now
        self.actions: list[Action] = []
        self.events: list[Event] = []
        self._wake_at = now + _LONGEST_SLEEP

    def new_id(self) -> int:
        return next(self._ids)

    def is_due(self, moment: datetime) -> bool:
        """Whether `moment` has come. If not, the agent will wake when it does."""
        if moment > self.now:
            self._wake_at = min(self._wake_at, moment)
        return moment <= self.now

    def step(self) -> Step:
        if self.face and self.face != self._traced_face:
            self._traced_face = self.face
            self.events.append(self.face)
        return Step(tuple(self.actions), tuple(self.events), self._wake_at, self.signal)
