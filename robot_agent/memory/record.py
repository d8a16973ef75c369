"""One memory, and where it came from."""

from dataclasses import dataclass
from datetime import datetime
from enum import Enum

from robot_agent.errors import InputError

MAX_TEXT_CHARS = 4000
_YEARS = range(1900, 2200)


class Source(str, Enum):
    SEEN = "seen"
    TOLD = "told"
    GIVEN = "given"  # preloaded or imported; with a speaker, a generative resident's own account
    ASKED = "asked"  # a request, which is no statement of fact
    DID = "did"  # the robot's own words and deeds, which are no evidence about people
    INFERRED = "inferred"
    PLANNED = "planned"

    @property
    def kind(self) -> str:
        return {Source.INFERRED: "reflection", Source.PLANNED: "plan"}.get(self, "observation")


class Visibility(str, Enum):
    """From widest to narrowest."""

    ANYONE = "anyone"
    HOUSEHOLD = "household"
    OWNER = "owner"  # a confidence
    NOBODY = "nobody"  # drawn from the confidences of several people


@dataclass(frozen=True, kw_only=True)
class Draft:
    """A memory before it is stored. Without an `importance`, it is scored.

    `subject` is the person who was seen, or whom an insight is about. `evidence` is what it cites, and `shown` is
    whatever else went into it. It is erased with any of those, and is no more visible than any of them.
    """

    source: Source
    text: str
    time: datetime
    until: datetime | None = None
    importance: float | None = None
    speaker: str | None = None
    subject: str | None = None
    room: str | None = None
    witnesses: tuple[str, ...] = ()
    visibility: Visibility = Visibility.HOUSEHOLD
    owner: str | None = None
    ref: str | None = None
    evidence: tuple[int, ...] = ()
    shown: tuple[int, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Memory(Draft):
    id: int
    importance: float = 1.0
    superseded_by: int | None = None  # Its own id, if it was withdrawn.
    accessed: datetime | None = None

    @property
    def last_time(self) -> datetime:
        return self.until or self.time


def check_text(text: str) -> None:
    if len(text) > MAX_TEXT_CHARS:
        raise InputError(f"a memory holds at most {MAX_TEXT_CHARS:,} characters, not {len(text):,}; split it")
    if not text.strip():
        raise InputError("a memory cannot be empty; give it some text")
    if any("\ud800" <= char <= "\udfff" for char in text):
        raise InputError("the text holds half of a Unicode character; remove it")


def check_time(time: datetime) -> datetime:
    if time.year not in _YEARS:
        raise InputError(f"the year {time.year} is outside {_YEARS[0]} to {_YEARS[-1]}; correct it")
    return time
