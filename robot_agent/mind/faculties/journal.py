"""Writes to the memory stream, and to the trace with it."""

from collections.abc import Callable
from datetime import datetime, timedelta

from robot_agent.civil_time import local_iso
from robot_agent.memory.audience import HOUSEHOLD
from robot_agent.memory.record import Draft, Memory
from robot_agent.memory.stream import MemoryStream
from robot_agent.mind.faculties.outbox import Outbox
from robot_agent.mind.planning.span import PlanSpan
from robot_agent.store.items import Items
from robot_agent.trace import ConfidedEvent, MemoryEvent, PlannedEvent

_SPANS_KEPT = timedelta(days=30)


class Journal:
    def __init__(self, stream: MemoryStream, outbox: Outbox) -> None:
        self.stream, self._outbox = stream, outbox
        self._spans = Items(stream.store, PlanSpan)
        self.on_noted: Callable[[Memory], None] = lambda _: None

    def note(self, draft: Draft, line: int | None = None) -> Memory:
        """`line` is the id of the words that it records."""
        memory = self.stream.add(draft)
        self._outbox.events.append(
            MemoryEvent(memory.id, memory.source.kind, memory.text, memory.importance, memory.evidence, line)
        )
        if not HOUSEHOLD.may_hear(memory):
            self._outbox.events.append(ConfidedEvent((memory.id,)))
        self.on_noted(memory)
        return memory

    def note_plan(self, draft: Draft, start: datetime, lasts: timedelta) -> Memory:
        """A plan for a set time."""
        memory = self.note(draft)
        for old in [span for span in self._spans if span.start < draft.time - _SPANS_KEPT]:
            self._spans.remove(old)
        self._spans.save(PlanSpan(record_id=memory.id, start=start, lasts=lasts))
        self._outbox.events.append(PlannedEvent(memory.id, local_iso(start), lasts.total_seconds() / 60))
        return memory

    def confide(self, memory_id: int, owner: str | None) -> None:
        self._outbox.events.append(ConfidedEvent(tuple(self.stream.confide(memory_id, owner))))
