"""A live robot as a source. What it hears and says stays in RAM."""

import math
import tempfile
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter, ValidationError

from robot_agent.dashboard.replay import Event
from robot_agent.dashboard.source import Source, Vital, battery_vital, latency_vital
from robot_agent.errors import InputError
from robot_agent.home.grid import Point
from robot_agent.home.layout import Home
from robot_agent.messages import BatteryLevel, Heard, ObjectState, Percept, Seen
from robot_agent.store.database import Store

_MOST_KEPT = 200
_ONE_REPLY_S = 15.0
_SILENT_AFTER_S = 5.0
_ARRIVED_M = 0.5
_BESIDE_M = 0.9
_EXPECTED = ("Agent", "Hearing", "Vision", "Speech")
_EVENTS = TypeAdapter(list[Event])


class LiveRobot(Source):
    """Its node calls `perceive`, `steps`, `reports` and `poll`, all from one thread."""

    mode = "live"

    def __init__(
        self,
        home: Home,
        robot: str,
        user_name: str,
        memory: Path | None,
        clock: Callable[[], datetime],
        tell: Callable[[str], None],
        language: str,
    ) -> None:
        super().__init__(home, robot, memory, language, _MOST_KEPT)
        self.user_name = user_name
        self.path: list[Point] = []
        self._clock, self._tell = clock, tell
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

    @property
    def is_running(self) -> bool:
        reported = self._vitals.get("Agent")
        return reported is not None and time.monotonic() - reported[0] <= _SILENT_AFTER_S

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
            case Heard():
                self._heard_s = time.monotonic()
            case ObjectState(name, state):
                self.replay.add(self._event("object", object=name, state=state))
            case BatteryLevel(fraction):
                self.reports(battery_vital(fraction))
            case Seen(people):
                self._see({name or "Someone" for name in people})

    def steps(self, step: str) -> None:
        """Only what the agent took in is shown: it may have been told to stop listening."""
        with suppress(ValidationError), self.replay.lock:
            for event in _EVENTS.validate_json(step):
                self._fold(event)

    def reports(self, vital: Vital) -> None:
        self._vitals[vital.name] = time.monotonic(), vital

    def poll(self, position: Point | None) -> None:
        if position:
            self._position = position
            if self._goal and math.dist(position, self._goal) < _ARRIVED_M:
                self._goal, self.path = None, []
            ahead = [*self.path[1:], self._goal] if self._goal else []
            with suppress(ValidationError):
                self.replay.add(self._event("route", points=[position, *ahead]))

    def _fold(self, event: Event) -> None:
        if event.event == "said" and event.line and self._heard_s:
            latency_s, self._heard_s = time.monotonic() - self._heard_s, None
            if latency_s < _ONE_REPLY_S:
                self._latencies_s.append(latency_s)
        elif event.event == "goal" and event.x is not None and event.y is not None:
            self._goal, self.path = (event.x, event.y), []
            event.reason = event.reason or f"going to the {event.room}"
        self.replay.add(event)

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
