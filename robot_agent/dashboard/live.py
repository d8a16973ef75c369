"""A live robot as a source. Its trace holds no words, so they come from what it hears and says, and stay in RAM."""

import math
import tempfile
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from robot_agent.dashboard.replay import Event
from robot_agent.dashboard.source import Source, Vital, battery_vital, latency_vital
from robot_agent.errors import InputError
from robot_agent.home.grid import Point
from robot_agent.home.layout import Home
from robot_agent.messages import BatteryLevel, Heard, ObjectState, Percept, Seen
from robot_agent.store.database import Store

_MOST_KEPT = 200
# Topics arrive in no fixed order, and a line must not show before it is known to be no confidence.
_SETTLE_S = 0.5
_SAME_TURN_S = 3.0
_LATE_S = 0.3
_SILENT_AFTER_S = 5.0
_ARRIVED_M = 0.5
_BESIDE_M = 0.9
_EXPECTED = ("Agent", "Hearing", "Vision", "Speech")


class LiveRobot(Source):
    """Its node calls `perceive`, `says`, `traces`, `reports` and `poll`, all from one thread."""

    mode = "live"

    def __init__(
        self,
        home: Home,
        robot: str,
        user_name: str,
        memory: Path | None,
        clock: Callable[[], datetime],
        tell: Callable[[str], None],
    ) -> None:
        super().__init__(home, robot, memory, _MOST_KEPT)
        self.user_name = user_name
        self.path: list[Point] = []
        self._clock, self._tell = clock, tell
        self._traced: deque[tuple[float, Event]] = deque(maxlen=1000)
        self._words: deque[tuple[float, Event]] = deque(maxlen=50)
        self._latencies_s: deque[float] = deque(maxlen=20)
        self._heard_s: float | None = None
        self._vitals: dict[str, tuple[float, Vital]] = {}
        self._goal: Point | None = None
        self._position, self._in_view = home.dock.at, set[str]()
        self._scratch = tempfile.TemporaryDirectory(prefix="robot-agent-")
        self._empty = Path(self._scratch.name) / "memory.db"
        Store(self._empty, create=True).close()

    def now(self) -> datetime:
        return self.zone.local(self._clock()).replace(tzinfo=None)

    def residents(self) -> list[str]:
        return list(self.home.residents)

    def own_file(self, agent: str) -> Path | None:
        return self.memory if self.memory and self.memory.exists() else None

    def file_to_read(self, agent: str) -> Path | None:
        return self.own_file(agent) or self._empty

    def close(self) -> None:
        self._scratch.cleanup()

    def controls(self) -> dict[str, Any]:
        return {"speakers": [self.user_name]}

    def vitals(self, at: datetime) -> list[Vital]:
        rows = {name: Vital(name, "unknown", "It has not reported.") for name in _EXPECTED}
        for name, (at_s, vital) in self._vitals.copy().items():
            is_silent = name != "Battery" and time.monotonic() - at_s > _SILENT_AFTER_S
            rows[name] = Vital(name, "fault", "It has stopped reporting.") if is_silent else vital
        return [*rows.values(), latency_vital(list(self._latencies_s))]

    def say(self, speaker: str, text: str, to: str) -> None:
        if speaker != self.user_name:
            raise InputError(f"on a live robot you speak only as {self.user_name}")
        self._tell(text)

    def perceive(self, percept: Percept) -> None:
        match percept:
            case Heard(text, speaker):
                self._heard_s = time.monotonic()
                self._words.append((self._heard_s, self._event("heard", text=text, speaker=speaker)))
            case ObjectState(name, state):
                self.replay.add(self._event("object", object=name, state=state))
            case BatteryLevel(fraction):
                self.reports(battery_vital(fraction))
            case Seen(people):
                self._see({name or "Someone" for name in people})

    def says(self, text: str, to: str | None) -> None:
        heard_s, self._heard_s = self._heard_s, None
        if heard_s and time.monotonic() - heard_s < 5 * _SAME_TURN_S:
            self._latencies_s.append(time.monotonic() - heard_s)
        self._words.append((time.monotonic(), self._event("said", text=text, to=to)))

    def traces(self, line: str) -> None:
        with suppress(ValidationError):
            self._traced.append((time.monotonic(), Event.model_validate_json(line)))

    def reports(self, vital: Vital) -> None:
        self._vitals[vital.name] = time.monotonic(), vital

    def poll(self, position: Point | None) -> None:
        if self._traced and time.monotonic() - self._traced[0][0] >= _SETTLE_S:
            with self.replay.lock:
                while self._traced and (time.monotonic() - self._traced[0][0] >= _SETTLE_S or self._is_of_words()):
                    self._fold(*self._traced.popleft())
        if position:
            self._position = position
            if self._goal and math.dist(position, self._goal) < _ARRIVED_M:
                self._goal, self.path = None, []
            ahead = [*self.path[1:], self._goal] if self._goal else []
            with suppress(ValidationError):
                self.replay.add(self._event("route", points=[position, *ahead]))

    def _is_of_words(self) -> bool:
        return self._traced[0][1].event in ("memory", "confided")

    def _fold(self, at_s: float, event: Event) -> None:
        """Only what the agent took in is shown: it may have been told to stop listening."""
        if event.event in ("heard", "said"):
            self._find_words(at_s, event)
        elif event.event == "goal" and event.x is not None and event.y is not None:
            self._goal, self.path = (event.x, event.y), []
            event.reason = event.reason or f"going to the {event.room}"
        self.replay.add(event)

    def _find_words(self, at_s: float, event: Event) -> None:
        """Words and events pair up in order. If there are too many words, a secret might go to the wrong one."""
        near = [
            pair for pair in self._words if pair[1].event == event.event and -_SAME_TURN_S < pair[0] - at_s < _LATE_S
        ]
        is_certain = len(near) <= 1 + sum(later.event == event.event for _, later in self._traced)
        for pair in near[:1] if is_certain else near:
            self._words.remove(pair)
        if near and is_certain and not event.text:
            event.text, event.speaker, event.to = near[0][1].text, near[0][1].speaker, near[0][1].to

    def _see(self, people: set[str]) -> None:
        room, (x_m, y_m) = self.home.room_at(*self._position), self._position
        for name in self._in_view - people:
            self.replay.add(self._event("moved", person=name))
        for number, name in enumerate(sorted(people) if room else ()):
            beside = (x_m + _BESIDE_M * math.cos(2 * number), y_m + _BESIDE_M * math.sin(2 * number))
            x, y = self.home.nearest_in(room or "", beside, 0.3)
            self.replay.add(self._event("moved", person=name, room=room, x=x, y=y))
        self._in_view = people

    def _event(self, kind: str, **fields: Any) -> Event:
        return Event(time=self.now(), robot=self.robot, event=kind, **fields)
