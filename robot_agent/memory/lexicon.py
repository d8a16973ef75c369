"""What the memory and the mind need to know of a language's words. A locale supplies it."""

from abc import ABC, abstractmethod
from collections.abc import Collection
from datetime import date
from typing import NamedTuple

from robot_agent.memory.words import words


class Period(NamedTuple):
    """Both days are included. `words` are those that named it."""

    first: date
    last: date
    words: str


class Matter(NamedTuple):
    """Statements with one `key` are about the same thing. `value` is what this one says of it."""

    key: str
    value: frozenset[str]


class Lexicon(ABC):
    """Words are as `words` gives them. `reranker` is a cross-encoder's repository, if the language has one."""

    code: str
    embedding_model: str
    reranker: str | None = None
    stop_words: frozenset[str]
    of_self: Collection[str]
    of_hearer: Collection[str]
    # Those of `of_self` that mean the speaker alone.
    first_person: Collection[str]
    # Those by which a day is counted from today, as "yesterday" is.
    relative_days: Collection[str]
    # A pattern for what a name may end in, as "Ada's" does.
    name_ending: str

    def content_words(self, text: str) -> list[str]:
        return [word for word in words(text) if word not in self.stop_words]

    @abstractmethod
    def stems(self, text: str) -> set[str]:
        """Of its content words, and of each part of a compound."""

    @abstractmethod
    def any_form(self, word: str) -> str:
        """A full-text expression that finds the word, however it is inflected."""

    @abstractmethod
    def period_in(self, text: str, today: date) -> Period | None: ...

    @abstractmethod
    def asks_when(self, text: str) -> bool: ...

    def matter_of(self, text: str, speaker: str | None) -> Matter | None:
        """What a plain statement settles. With none, a newer statement stands beside the older, and outranks it."""
        return None

    def replaces(self, later: Matter, later_text: str, earlier: Matter) -> bool:
        return not later.value <= earlier.value
