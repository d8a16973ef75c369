"""What the mind needs of a human language. A locale supplies it."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from datetime import datetime
from typing import Any, Protocol

from robot_agent.dialogue.answers import Answerer, LastSeen
from robot_agent.dialogue.grammar import Grammar
from robot_agent.dialogue.timing import When
from robot_agent.memory.record import Memory
from robot_agent.memory.stream import MemoryStream
from robot_agent.people.routines import Routine


class Language(Protocol):
    def say(self, key: str, /, **values: Any) -> str:
        """The phrasebook's words for `key`."""

    def to(self, person: str | None, /) -> "Language":
        """As it is spoken to this person. Whatever has a "you" in it must be said through this."""

    def variants(self, key: str, /, **values: Any) -> list[str]:
        """All the phrasebook's ways of saying `key`."""

    def prompt(self, purpose: str) -> tuple[str, str]:
        """The fixed and the changing part of a prompt for the model, with `$name` for each blank."""

    def likenesses(self, name: str) -> Mapping[str, Sequence[str]]:
        """Example texts by kind, such as fire and bleeding in `dangers`."""

    @property
    def grammar(self) -> Grammar: ...

    def answerer(
        self,
        stream: MemoryStream,
        routines: Iterable[Routine] = (),
        people: Collection[str] = (),
        rooms: Collection[str] = (),
        last_seen: LastSeen | None = None,
    ) -> Answerer:
        """`people` are known besides those in the memory. `rooms` and `last_seen` come from a robot's live picture."""

    def calls(self, text: str, name: str) -> bool:
        """Whether `text` addresses someone by this name."""

    @property
    def find_when(self) -> Callable[[str, datetime], tuple[When, str]]:
        """The time that a statement mentions, and the statement without it."""

    def in_third_person(self, memory: Memory) -> str:
        """The memory as a reader who was not there needs it."""
