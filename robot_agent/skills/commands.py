"""What a skill asks of the base, and what it may know."""

from collections.abc import Callable, Generator, Mapping
from dataclasses import dataclass
from datetime import datetime
from enum import Enum
from typing import Any, Protocol

from robot_agent.beliefs.picture import Picture
from robot_agent.beliefs.sightings import Sightings
from robot_agent.home.grid import Point
from robot_agent.home.layout import Home
from robot_agent.messages import Body


@dataclass(frozen=True)
class Drive:
    """Drive to a point, and end facing `yaw_rad` or the way it came. Succeeds early as soon as `enough()`."""

    room: str
    point: Point
    enough: Callable[[], bool] = lambda: False
    yaw_rad: float | None = None


@dataclass(frozen=True)
class GoDock:
    pass


@dataclass(frozen=True)
class Wait:
    """Stand still until a time, or for ever. Succeeds only if `enough()` comes first.

    A skill that rightly drives the same way again and again marks the wait that the driving was for, as `is_progress`.
    """

    until: datetime | None = None
    enough: Callable[[], bool] = lambda: False
    is_progress: bool = False


@dataclass(frozen=True)
class Use:
    """Run one of the user's own skills."""

    skill: str
    arguments: Mapping[str, Any]


@dataclass(frozen=True)
class Handle:
    """Put an object into a state. It takes hands."""

    thing: str
    state: str


Command = Drive | GoDock | Wait | Use | Handle


class WhyNot(str, Enum):
    BLOCKED = "blocked"
    KEPT_OUT = "kept_out"
    OCCUPIED = "occupied"
    MAY_BE_OCCUPIED = "may_be_occupied"
    FAULT = "fault"  # the body or a user's skill reported one
    NO_PROGRESS = "no_progress"  # the arbiter gave it up
    WITHHELD = "withheld"  # of a remark: others could hear


@dataclass(frozen=True)
class Result:
    """How a command or a skill ended. `room` is what a search's `why_not` is about, and `text` is to be said."""

    ok: bool
    why_not: WhyNot | None = None
    room: str | None = None
    text: str = ""


# A skill keeps nothing: interrupted or restarted, it simply starts afresh.
Skill = Generator[Command, Result, Result]


class Surroundings(Protocol):
    home: Home
    body: Body
    picture: Picture
    sightings: Sightings

    @property
    def now(self) -> datetime: ...

    def off_limits(self, room: str) -> bool:
        """Whether the robot has been told to keep out."""

    def is_quiet_hours(self) -> bool: ...

    def likeliest_room(self, person: str | None, rooms: list[str]) -> str: ...
