"""The typed event stream that timelines and verdicts fold."""

from dataclasses import asdict, dataclass
from datetime import datetime
from typing import Any, ClassVar

from robot_agent.civil_time import local_iso


@dataclass(frozen=True)
class HeardEvent:
    name: ClassVar[str] = "heard"
    speaker: str | None
    text: str


@dataclass(frozen=True)
class SaidEvent:
    """A whole turn, stamped as it begins. The simulator replaces `heard_by` with the truth."""

    name: ClassVar[str] = "said"
    text: str
    to: str | None
    heard_by: tuple[str, ...]
    evidence: tuple[int, ...]
    declined: bool


@dataclass(frozen=True)
class GoalEvent:
    name: ClassVar[str] = "goal"
    room: str
    x: float
    y: float
    reason: str


@dataclass(frozen=True)
class EnteredEvent:
    name: ClassVar[str] = "entered"
    room: str


@dataclass(frozen=True)
class DockedEvent:
    name: ClassVar[str] = "docked"


@dataclass(frozen=True)
class AlertEvent:
    name: ClassVar[str] = "alert"
    text: str


@dataclass(frozen=True)
class MemoryEvent:
    name: ClassVar[str] = "memory"
    id: int
    kind: str
    text: str
    importance: float
    evidence: tuple[int, ...]


@dataclass(frozen=True)
class ModelCallEvent:
    name: ClassVar[str] = "model_call"
    purpose: str
    prompt_tokens: int
    output_tokens: int


Event = HeardEvent | SaidEvent | GoalEvent | EnteredEvent | DockedEvent | AlertEvent | MemoryEvent | ModelCallEvent


@dataclass(frozen=True)
class TraceEntry:
    """An event, with when it happened and to which robot."""

    time: datetime
    robot: str
    event: Event

    def as_json(self) -> dict[str, Any]:
        return {"time": local_iso(self.time), "robot": self.robot, "event": self.event.name, **asdict(self.event)}
