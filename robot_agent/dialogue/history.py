"""The talk so far with one person. Only what is still open is stored: never a question to the robot, or a reply."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from robot_agent.dialogue.acts import Act
from robot_agent.dialogue.reading import Reading
from robot_agent.dialogue.reply import Reply
from robot_agent.dialogue.response import Response

# How long "it" and "he" keep their meaning.
TRAIN_OF_THOUGHT = timedelta(minutes=20)
# How long a promise to keep what comes next holds.
SECRET_PATIENCE = timedelta(minutes=5)
# How long what comes next is taken for the answer to a question of small talk.
WONDERS_FOR = timedelta(minutes=3)


@dataclass
class Exchange:
    """`focus` holds the records that were last spoken of, and `asked` the response whose question is still open."""

    active_at: datetime
    focus: tuple[int, ...] = ()
    person: str | None = None
    things: tuple[str, ...] = ()
    last_act: Act | None = None
    acted_at: datetime | None = None
    last_reply: Reply | None = None
    asked: Response | None = None
    # An open question that something else came before, to be put again after the next reply.
    held: Response | None = None
    expects_confidence: bool = False
    # Whether the request under way may hold a code, so that it is not said back before a guest.
    guards_code: bool = False
    # The id of the line that is being answered.
    line: int | None = None

    @property
    def wondered(self) -> str:
        """The question of small talk that the robot ended on, if it did."""
        return self.last_reply.wonders if self.last_reply else ""


@dataclass(frozen=True)
class Turn:
    """One utterance. `recognised` is false where the speaker's name is only assumed."""

    text: str
    readings: Sequence[Reading]
    now: datetime
    speaker: str | None
    recognised: bool
    role: str
    exchange: Exchange
    line: int | None = None
    is_a_form: bool = False
