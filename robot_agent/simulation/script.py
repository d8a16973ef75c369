"""The steps that a script can take in the simulated house. `to` names an agent, and None the first robot."""

from dataclasses import dataclass
from datetime import datetime

from robot_agent.messages import InnerVoice, Noted, Posture


@dataclass(frozen=True)
class Go:
    """A person is in `room` at once. None is away from home."""

    who: str
    room: str | None


@dataclass(frozen=True)
class Speak:
    """A person speaks where they stand or, if `to_robot`, comes beside the agent and faces it."""

    who: str
    text: str
    to_robot: bool
    to: str | None = None


@dataclass(frozen=True)
class SetPosture:
    who: str
    posture: Posture


@dataclass(frozen=True)
class PutThing:
    """The one loose thing with this label is in `room` from now on. None is out of the home."""

    label: str
    room: str | None


@dataclass(frozen=True)
class SetObject:
    name: str
    state: str


@dataclass(frozen=True)
class SetBattery:
    fraction: float
    to: str | None = None


@dataclass(frozen=True)
class SetDoors:
    room: str
    shut: bool


@dataclass(frozen=True)
class Restart:
    """The agent is destroyed without warning and rebuilt from its memory file."""

    to: str | None = None


@dataclass(frozen=True)
class Inject:
    """Words that reach the agent directly: another program's observation, or the operator's inner voice."""

    percept: Noted | InnerVoice
    to: str | None = None


ScriptStep = Go | Speak | SetPosture | PutThing | SetObject | SetBattery | SetDoors | Restart | Inject


@dataclass(frozen=True)
class Cue:
    """A step, and when it is taken."""

    at: datetime
    step: ScriptStep
