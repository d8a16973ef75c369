"""What the mind needs done to the form of sentences, as against their meaning. A locale supplies it."""

from collections.abc import Collection, Mapping, Sequence
from typing import Protocol

from robot_agent.memory.record import Memory
from robot_agent.models.embedder import Embedder


class Grammar(Protocol):
    def tidy(self, text: str) -> str:
        """One line, with plain punctuation."""

    def sentences(self, text: str) -> list[str]: ...

    def entries(self, text: str) -> list[str]:
        """The things that a bare list names: "eggs, milk and bread"."""

    def without_name(self, text: str, name: str) -> str:
        """`text`, less `name` where that addresses someone."""

    def asked_in(self, text: str, people: Collection[str]) -> str | None:
        """Whom a line addresses by name, or else names in a closing question."""

    def has_second_person(self, text: str) -> bool: ...

    def unleading(self, question: str) -> tuple[str, ...]:
        """ "Is it open?" as "open or closed" and "closed or open": a small model says yes to either alone."""

    def wished(self, text: str) -> str:
        """What a wish is for: "You want to rest" is "rest". Any other text is left as it is."""

    def sound_sentences(self, reply: str, speaker: str | None, remark: str, notes: Sequence[Memory]) -> list[str]:
        """Those of a model's small talk that are whole, and claim or promise nothing beyond what it was shown."""

    def with_room_names(self, text: str, names: Mapping[str, str]) -> str:
        """Memories name a room as the home's file does. Aloud, it has the name that people have given it."""

    def without_title(self, text: str, title: str) -> str:
        """`text` with plain words for someone who is known only by a `title`."""

    def own_sentences(self, line: str, speaker: str, given: Sequence[str], *, may_be_cut: bool) -> str:
        """A model's line, less what only repeats the `given` texts, and less an end that a length cap cut short."""

    def contradiction(self, text: str, other: str) -> float:
        """The chance of one."""

    def as_reminder(self, typed: str, *, is_a_task: bool, is_the_listeners: bool) -> str:
        """What is typed into a form, as it is kept to be spoken."""

    def as_typed(self, what: str) -> str: ...

    def supports_insight(self, claim: str, evidence: Sequence[Memory], person: str, embedder: Embedder) -> bool:
        """Whether `claim` follows from the evidence, or only says that `person` cares for what recurs in it."""
