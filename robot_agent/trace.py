"""The typed event stream that timelines and verdicts fold."""

from dataclasses import asdict, dataclass
from datetime import datetime
from typing import Any, ClassVar, Literal

from robot_agent.civil_time import local_iso

NoticeKind = Literal["concern", "all_clear", "summary"]


@dataclass(frozen=True)
class HeardEvent:
    """`line` is its id, which its reply and the memories of it have too. `is_private`: secrecy was asked for."""

    name: ClassVar[str] = "heard"
    speaker: str | None
    text: str
    line: int | None = None
    is_private: bool = False


@dataclass(frozen=True)
class SaidEvent:
    """A whole turn, stamped as it begins. The simulator replaces `heard_by` with the truth."""

    name: ClassVar[str] = "said"
    text: str
    to: str | None
    heard_by: tuple[str, ...]
    evidence: tuple[int, ...]
    declined: bool
    line: int | None = None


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
class NoticeEvent:
    """Sent outside the home, and not urgent."""

    name: ClassVar[str] = "notice"
    kind: NoticeKind
    text: str


@dataclass(frozen=True)
class MemoryEvent:
    name: ClassVar[str] = "memory"
    id: int
    kind: str
    text: str
    importance: float
    evidence: tuple[int, ...]
    line: int | None = None


@dataclass(frozen=True)
class PlannedEvent:
    """When the plan in this memory is to be carried out. `start` is local, in ISO 8601."""

    name: ClassVar[str] = "planned"
    id: int
    start: str
    minutes: float


@dataclass(frozen=True)
class ConfidedEvent:
    """These memories are confidences from now on."""

    name: ClassVar[str] = "confided"
    ids: tuple[int, ...]


@dataclass(frozen=True)
class ModelCallEvent:
    """Only a call in the `background`, for which nobody was waiting, counts against the daily budget."""

    name: ClassVar[str] = "model_call"
    purpose: str
    prompt_tokens: int
    output_tokens: int
    background: bool


@dataclass(frozen=True)
class HouseEvent:
    """The simulator's first event. This and the three below are the world's truth, which no agent is shown."""

    name: ClassVar[str] = "house"
    plan: dict[str, Any]


@dataclass(frozen=True)
class MovedEvent:
    """Where a person now is. The place is None while they are away."""

    name: ClassVar[str] = "moved"
    person: str
    room: str | None
    x: float | None
    y: float | None


@dataclass(frozen=True)
class ObjectEvent:
    name: ClassVar[str] = "object"
    object: str
    state: str


@dataclass(frozen=True)
class RouteEvent:
    """The corners that the robot now drives through. With one point, it stands there."""

    name: ClassVar[str] = "route"
    points: tuple[tuple[float, float], ...]
    speed_m_per_s: float


@dataclass(frozen=True)
class GaveUpEvent:
    """The robot was `doing` something that made no progress."""

    name: ClassVar[str] = "gave_up"
    doing: str
    reason: str


Expression = Literal["neutral", "happy", "curious", "sorry", "concerned"]


@dataclass(frozen=True)
class FaceEvent:
    """What a face on the robot shows from now on, and whom it looks at."""

    name: ClassVar[str] = "face"
    state: Literal["listening", "thinking", "speaking", "asleep"]
    expression: Expression
    person: str | None


WorldEvent = HouseEvent | MovedEvent | ObjectEvent | RouteEvent
Event = (
    HeardEvent
    | SaidEvent
    | GoalEvent
    | EnteredEvent
    | DockedEvent
    | AlertEvent
    | NoticeEvent
    | MemoryEvent
    | PlannedEvent
    | ConfidedEvent
    | ModelCallEvent
    | WorldEvent
    | GaveUpEvent
    | FaceEvent
)


@dataclass(frozen=True)
class TraceEntry:
    """An event, with when it happened and to which robot. With `resident`, that is a generative person's name."""

    time: datetime
    robot: str
    event: Event
    resident: bool = False

    def as_json(self) -> dict[str, Any]:
        whose = {"robot": self.robot, "resident": True} if self.resident else {"robot": self.robot}
        return {"time": local_iso(self.time), **whose, "event": self.event.name, **asdict(self.event)}
