"""What concerns propose. Proposals are made afresh at each step from stored items, so a restart loses none."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import IntEnum
from typing import Protocol

from robot_agent.skills.commands import Result, Skill
from robot_agent.trace import Expression


class Priority(IntEnum):
    """The highest has the base, or speaks next."""

    REST = 0
    WATCH = 1
    PLAN = 2
    COURTESY = 3
    RETRY = 4
    STAY = 5
    WAITING = 6  # a request whose turn has come, with nobody waiting to see it done
    DUE = 7
    SPEAKING = 8
    REQUEST = 9
    PRIVACY = 10
    BATTERY = 11
    HAZARD = 12
    EMERGENCY = 13
    STOP = 14


def _ignore(_: Result) -> None:
    pass


@dataclass(frozen=True)
class Intention:
    """A use for the base. It runs for as long as its `key` is proposed and nothing outranks it.

    `reason` reads after "I'm", and leaves the `requester` out. The phrasebook's `goals.why` words the two together.
    """

    key: str
    priority: Priority
    reason: str
    skill: Callable[[], Skill]
    on_end: Callable[[Result], None] = _ignore
    # The records that `reason` gives away.
    sources: tuple[int, ...] = ()
    requester: str | None = None


@dataclass(frozen=True)
class Remark:
    """A use for the voice. It is spoken only if all in earshot may hear its evidence, or are `cleared`."""

    key: str
    priority: Priority
    text: str
    to: str | None
    evidence: tuple[int, ...] = ()
    declined: bool = False
    cleared: str | None = None
    on_end: Callable[[Result], None] = _ignore
    # Whether it ends in a question, so that the robot should wait longer for the listener's next words.
    asks: bool = False
    # That question, if it is small talk.
    wonders: str = ""
    # False for a holding word, which is not traced and opens no exchange.
    is_a_turn: bool = True
    # Where its priority, and whether it asks or declines, do not give the right one.
    expression: Expression | None = None
    # The id of the line that it answers.
    line: int | None = None


Proposal = Intention | Remark


class Concern(Protocol):
    def propose(self) -> Iterable[Proposal]:
        """What this concern wants now, the more pressing first. May be called several times in one step."""
