"""What reading needs of a language."""

import re
import unicodedata
from abc import ABC, abstractmethod
from collections.abc import Mapping
from datetime import datetime
from functools import cached_property
from typing import Literal

from ruamel.yaml import YAML

from robot_agent import locales
from robot_agent.dialogue.timing import When
from robot_agent.dialogue.values import Conversion, NamedList, Sum
from robot_agent.memory.lexicon import Lexicon
from robot_agent.memory.words import has_any, words
from robot_agent.models.embedder import Vector, shared_embedder

NUMBER = r"-?\d+(?:\.\d+)?(?:/\d+)?"
A_NUMBER = re.compile(NUMBER)

Mood = Literal["question", "statement", "command"]


class Tongue(ABC):
    """`kinds` has each of `device_words` for a kind of thing, with the other things that are of it."""

    lexicon: Lexicon
    kinds: Mapping[str, tuple[str, ...]]

    @cached_property
    def cues(self) -> Mapping[str, tuple[str, ...]]:
        """The closed classes of words in the locale's `cues.yaml`, each also without its accents."""
        listed = YAML(typ="base").load(locales.folder(self.lexicon.code) / "cues.yaml")
        return {
            name: tuple(dict.fromkeys([*each, *(" ".join(plain_words(word)) for word in each)]))
            for name, each in listed.items()
        }

    def has(self, text: str, cue: str) -> bool:
        return has_any(text, *self.cues[cue])

    def listed(self, span: str) -> list[str]:
        joint = f" {self.cues['and'][0]} "
        return [each for each in span.replace(", ", joint).split(joint) if words(each)]

    def embed(self, text: str) -> Vector:
        return shared_embedder(self.lexicon.embedding_model).embed(text)

    def first_number(self, text: str) -> float | None:
        found = A_NUMBER.search(self.in_digits(text).replace(f"{self.cues['minus'][0]} ", "-"))
        return value_of(found[0]) if found else None

    def words_for_state(self, state: str) -> tuple[str, ...]:
        """A home's file may name its states in English, whatever is spoken there."""
        return (" ".join(words(state)),)

    @abstractmethod
    def tidy(self, text: str) -> str:
        """One line, with plain punctuation."""

    @abstractmethod
    def without_name(self, text: str, name: str) -> tuple[str, bool]:
        """`text`, less `name` where that addresses someone, and whether it did."""

    @abstractmethod
    def mood(self, text: str) -> Mood: ...

    @abstractmethod
    def bare(self, text: str) -> str:
        """A request without its padding."""

    @abstractmethod
    def stated(self, text: str) -> str:
        """A statement without its lead-in."""

    @abstractmethod
    def as_content(self, statement: str, is_for_a_reminder: bool) -> str:
        """As the words of a reminder or a message."""

    @abstractmethod
    def refers_back(self, text: str) -> bool:
        """Whether a statement leans on an earlier one."""

    @abstractmethod
    def speaks_of_secrecy(self, text: str) -> bool:
        """In plain words, which count whatever the encoder says."""

    @abstractmethod
    def contradiction(self, text: str, other: str) -> float:
        """The chance of one."""

    @abstractmethod
    def read_when(self, words: str, now: datetime) -> When: ...

    @abstractmethod
    def find_when(self, text: str, now: datetime) -> tuple[When, str]: ...

    @abstractmethod
    def in_digits(self, text: str) -> str:
        """In lower case, with each number as `NUMBER` matches it."""

    @abstractmethod
    def read_problem(self, text: str) -> Sum | Conversion | None: ...

    @abstractmethod
    def entries(self, text: str) -> list[str]:
        """The things that a bare list names."""

    @abstractmethod
    def list_called(self, said: str) -> NamedList: ...

    @abstractmethod
    def last_thing_named(self, text: str) -> str: ...

    @abstractmethod
    def device_words(self, text: str) -> list[str]:
        """Those that tell objects and rooms apart, each in one form for all that mean the same."""

    @abstractmethod
    def is_plural(self, word: str) -> bool: ...


def plain_words(text: str) -> tuple[str, ...]:
    """Its words, with no capitals, accents or hyphens."""
    return tuple(
        words("".join(each for each in unicodedata.normalize("NFKD", text) if not unicodedata.combining(each)))
    )


def value_of(number: str) -> float:
    """Of a match of `NUMBER`. A part of nothing is infinite."""
    above, _, below = number.partition("/")
    return float(above) / float(below or 1) if float(below or 1) else float("inf")
