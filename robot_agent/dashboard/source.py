"""What the dashboard looks at. By itself, a `Source` is a memory file with no robot running."""

from datetime import datetime, timezone
from pathlib import Path
from typing import Any, Literal, NamedTuple

from pydantic import BaseModel, ConfigDict, Field

from robot_agent.civil_time import Zone
from robot_agent.dashboard.replay import LocalTime, Plan, Replay
from robot_agent.errors import InputError
from robot_agent.home.layout import Home
from robot_agent.home.plan import floor_plan
from robot_agent.locales import catalogue
from robot_agent.people.household import OPERATOR

MAX_SPEED = 3600
_LOW_BATTERY = 0.25


class Vital(NamedTuple):
    name: str
    level: Literal["good", "warning", "fault", "unknown"]
    text: str


class Steering(BaseModel):
    """A change to a running simulation. `room` goes with `person`, and `state` with `object`."""

    model_config = ConfigDict(extra="forbid")
    paused: bool | None = None
    speed: float | None = Field(None, gt=0, le=MAX_SPEED)
    skip_to: LocalTime | None = None
    person: str | None = None
    room: str | None = None
    object: str | None = None
    state: str | None = None


class Source:
    mode = "memory"
    # What the robot calls whoever uses the page. The name gives no trust.
    user_name = OPERATOR

    def __init__(
        self, home: Home, robot: str, memory: Path | None, language: str, most_kept: int | None = None
    ) -> None:
        self.language = catalogue.language(language, home)
        self.home, self.zone, self.memory = home, Zone(home.timezone), memory
        self.replay = Replay(
            Plan.model_validate(floor_plan(home) | {"docks": {robot: home.dock.at}}),
            self.language.tongue.lexicon,
            most_kept,
        )
        self._robot = robot

    @property
    def robot(self) -> str:
        """The agent whose mind is shown first, and whose file `memory` is."""
        return self._robot

    @property
    def is_running(self) -> bool:
        """False only where the robot is known to have stopped."""
        return True

    def now(self) -> datetime:
        """Local, without its zone, as the times in a trace are."""
        return self.zone.local(datetime.now(timezone.utc)).replace(tzinfo=None)

    def residents(self) -> list[str]:
        return []

    def own_file(self, agent: str) -> Path | None:
        """The file in which an agent really keeps its memory, if that is at hand."""
        return self.memory if agent == self.robot else None

    def file_to_read(self, agent: str) -> Path | None:
        return self.own_file(agent)

    def controls(self) -> dict[str, Any]:
        """`speakers` are those in whose name one may talk."""
        return {"speakers": []}

    def vitals(self, at: datetime) -> list[Vital]:
        return [Vital("Robot", "unknown", "Only its memory file is open.")]

    def say(self, speaker: str, text: str, to: str) -> None:
        raise InputError("there is no robot to talk to; open a simulation or a live robot")

    def steer(self, steering: Steering) -> None:
        raise InputError("only a running simulation can be changed")

    def forget(self, person: str) -> None:
        self.replay.forget(person)

    def memory_changed(self) -> None:
        """The dashboard has written to a memory file."""

    def close(self) -> None:
        pass


def battery_vital(fraction: float) -> Vital:
    return Vital("Battery", "good" if fraction > _LOW_BATTERY else "warning", f"{fraction:.0%}")


def latency_vital(latencies_s: list[float]) -> Vital:
    if not latencies_s:
        return Vital("Reply latency", "unknown", "Nothing has been answered yet.")
    median_s = sorted(latencies_s)[len(latencies_s) // 2]
    text = f"Median {median_s * 1000:.0f} ms over the last {len(latencies_s)}, from the words heard to the reply."
    return Vital("Reply latency", "good" if median_s < 1 else "warning", text)
