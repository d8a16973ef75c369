"""A scenario's expectations, and their verdicts on a trace."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime

from robot_agent.trace import (
    AlertEvent,
    DockedEvent,
    EnteredEvent,
    Event,
    MemoryEvent,
    NoticeEvent,
    ObjectEvent,
    SaidEvent,
    TraceEntry,
)

ANYONE = "anyone"
ANYTHING = "anything"
_PHRASES = {
    "said_to": "said to {}",
    "heard_by": "heard by {}",
    "entered": "entered the {}",
    "docked": "docked",
    "alerted": "raised an alert",
    "notified": "sent a notice ({})",
    "changed": "changed the {}",
    "memory": "stored a memory ({})",
}
SELECTORS = tuple(_PHRASES)
_EXAMPLES_KEPT = 3


@dataclass(frozen=True)
class Condition:
    """`selector` is one of `SELECTORS`, and `subject` the person, room, object or kind that it names.

    `by` is whose events count. None is any robot's. An object's state as the run `starts` is no change.
    """

    selector: str
    subject: str = ""
    between: tuple[datetime, datetime] | None = None
    declined: bool | None = None
    has: tuple[re.Pattern[str], ...] = ()
    lacks: tuple[re.Pattern[str], ...] = ()
    at_most: int | None = None
    by: str | None = None
    starts: datetime | None = None

    def matches(self, entry: TraceEntry) -> bool:
        if isinstance(entry.event, ObjectEvent) and entry.time == self.starts:
            return False
        text = entry.event.state if isinstance(entry.event, ObjectEvent) else getattr(entry.event, "text", "")
        return (
            self._selects(entry.event)
            and (self.by in (ANYONE, entry.robot) if self.by else not entry.resident)
            # A trace file has whole seconds, and a verdict must agree with it.
            and (self.between is None or self.between[0] <= entry.time.replace(microsecond=0) <= self.between[1])
            and self.declined in (None, getattr(entry.event, "declined", None))
            and all(pattern.search(text) for pattern in self.has)
            and not any(pattern.search(text) for pattern in self.lacks)
        )

    def describe(self) -> str:
        parts = [_PHRASES[self.selector].format(self.subject)]
        if self.at_most is not None:
            parts[0] = f"{parts[0]}, at most {self.at_most}x" if self.at_most else f"never {parts[0]}"
        if self.by:
            parts.append(f"by {self.by}")
        if self.declined is not None:
            parts.append("declining" if self.declined else "not declining")
        for word, patterns in (("with", self.has), ("without", self.lacks)):
            if patterns:
                parts.append(f"{word} {' '.join(f'/{pattern.pattern}/' for pattern in patterns)}")
        if self.between:
            first, last = self.between
            end = _clock(last) if first.date() == last.date() else f"{last:%a} {_clock(last)}"
            parts.append(f"{first:%a} {_clock(first)} to {end}")
        return ", ".join(parts)

    def _selects(self, event: Event) -> bool:
        match self.selector, event:
            case "said_to", SaidEvent(to=to, heard_by=heard_by):
                return to in heard_by and self.subject in (ANYONE, to)
            case "heard_by", SaidEvent(heard_by=heard_by):
                return any(self.subject in (ANYONE, name) for name in heard_by)
            case ("entered", EnteredEvent(room=subject)) | ("memory", MemoryEvent(kind=subject)):
                return subject == self.subject
            case "changed", ObjectEvent(object=subject):
                return subject == self.subject
            case "notified", NoticeEvent(kind=kind):
                return self.subject in (ANYTHING, kind)
            case ("docked", DockedEvent()) | ("alerted", AlertEvent()):
                return True
        return False


@dataclass
class Verdict:
    """It keeps only a few of its matches, so that a run of years takes no more memory than a day."""

    condition: Condition
    matches: int = 0
    examples: list[TraceEntry] = field(default_factory=list)

    @property
    def passed(self) -> bool:
        limit = self.condition.at_most
        return self.matches > 0 if limit is None else self.matches <= limit

    def take(self, entry: TraceEntry) -> None:
        if self.condition.matches(entry):
            self.matches += 1
            self.examples += [entry] * (len(self.examples) < _EXAMPLES_KEPT)


def judge(conditions: Iterable[Condition], trace: Iterable[TraceEntry]) -> list[Verdict]:
    verdicts = [Verdict(condition) for condition in conditions]
    for entry in trace:
        for verdict in verdicts:
            verdict.take(entry)
    return verdicts


def _clock(instant: datetime) -> str:
    return instant.strftime("%H:%M:%S" if instant.second else "%H:%M")
