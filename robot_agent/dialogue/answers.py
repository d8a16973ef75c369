"""What goes into answering a question from memory, and what a locale must do for it."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Protocol

from robot_agent.dialogue.reply import Reply
from robot_agent.memory.audience import Audience
from robot_agent.memory.record import Memory

LastSeen = Callable[[str], Memory | None]


@dataclass(frozen=True)
class Asking:
    """Who asks, before whom, and what the talk has just been about. `intent` is the interpreter's."""

    asker: str | None
    audience: Audience
    now: datetime
    focus: Sequence[Memory] = ()
    intent: str = "ask"
    # Who "he" or "she" may be, and who "you" is when the question is put to a resident.
    last_person: str | None = None
    addressee: str | None = None
    # The people whom the question calls something else, such as "my mum", by those words.
    aliases: Mapping[str, str] = field(default_factory=dict)

    @property
    def is_among_trusted(self) -> bool:
        return self.audience.is_trusted


@dataclass(frozen=True)
class Gist:
    """As much of a question as it takes to choose between the present and memory."""

    # Whether it names something that its intent has no answer for, as "What time is the match?" does.
    strays: bool
    # Whether it names a person or asks for news.
    is_of_household: bool
    # Whether it asks about the robot's own tastes or life, as in small talk.
    is_personal: bool
    # The person whose whereabouts it asks for.
    sought: str | None
    # The words for the thing whose present place it asks for, or none.
    sought_thing: str
    asks_state: bool
    # Whether it asks if something is now in a state that shows, such as open.
    asks_how_it_looks: bool
    asks_occupancy: bool


class Finding(Protocol):
    """What memory gives for a question."""

    @property
    def reply(self) -> Reply: ...

    @property
    def plain_question(self) -> str: ...

    @property
    def notes(self) -> list[str]:
        """What a language model may word an answer from. Empty if it has nothing to go on."""

    @property
    def in_doubt(self) -> tuple[str, str] | None:
        """As `unmatched`, where `reply` answers from a note that may be about something else."""

    @property
    def unknown(self) -> Reply: ...

    def checked(self, claim: str, cited: Collection[int]) -> Reply:
        """The model's sentence if the notes bear it out, or else a quotation or `reply`. Notes count from 1."""

    def unmatched(self, reply: Reply) -> tuple[str, str] | None:
        """What the question names and the notes that `reply` cites do not, with those notes."""


class Answerer(Protocol):
    """Reads questions against one memory, with no language model."""

    def gist(self, text: str, asking: Asking, thing_words: Sequence[str] = (), room: str | None = None) -> Gist:
        """`thing_words` are the names, room and states of the object that the question names, and `room` its room."""

    def find(self, text: str, asking: Asking) -> Finding: ...

    def suggest(self, offer: str, people: Sequence[str], asking: Asking) -> Reply:
        """Which of `people` would like what is offered."""

    def sightings(self, room: str, asking: Asking) -> Reply:
        """Who has lately been seen in a room. Declined if nobody has."""

    def asked_again(self, last: str, subject: str, asking: Asking) -> str | None:
        """The question `last`, about `subject` instead."""
