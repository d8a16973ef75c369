"""Writes to the memory stream, and to the trace with it."""

from collections.abc import Callable

from robot_agent.memory.audience import HOUSEHOLD
from robot_agent.memory.record import Draft, Memory
from robot_agent.memory.stream import MemoryStream
from robot_agent.mind.faculties.outbox import Outbox
from robot_agent.trace import ConfidedEvent, MemoryEvent


class Journal:
    def __init__(self, stream: MemoryStream, outbox: Outbox) -> None:
        self.stream, self._outbox = stream, outbox
        self.on_noted: Callable[[Memory], None] = lambda _: None

    def note(self, draft: Draft) -> Memory:
        memory = self.stream.add(draft)
        self._outbox.events.append(
            MemoryEvent(memory.id, memory.source.kind, memory.text, memory.importance, memory.evidence)
        )
        if not HOUSEHOLD.may_hear(memory):
            self._outbox.events.append(ConfidedEvent((memory.id,)))
        self.on_noted(memory)
        return memory

    def confide(self, memory_id: int, owner: str | None) -> None:
        self._outbox.events.append(ConfidedEvent(tuple(self.stream.confide(memory_id, owner))))
