"""What the mind needs of a human language. A locale supplies it."""

from datetime import datetime
from typing import Any, Protocol

from robot_agent.dialogue.timing import When
from robot_agent.memory.record import Memory


class Language(Protocol):
    def say(self, key: str, /, **values: Any) -> str:
        """The phrasebook's words for `key`."""

    def calls(self, text: str, name: str) -> bool:
        """Whether `text` addresses someone by this name."""

    def find_when(self, text: str, now: datetime) -> tuple[When, str]:
        """The time that a statement mentions, and the statement without it."""

    def in_third_person(self, memory: Memory) -> str:
        """The memory as a reader who was not there needs it."""
