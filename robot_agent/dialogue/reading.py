"""What an utterance is read as. Nothing above the interpreter looks at its words again."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from enum import Enum
from typing import Literal, Protocol

from pydantic import BaseModel, ConfigDict, JsonValue

from robot_agent.dialogue.timing import When
from robot_agent.dialogue.values import Conversion, NamedList, Sum, Wish
from robot_agent.store.items import Item

MAX_UTTERANCE_CHARS = 2000
EVERYONE, EVERYWHERE = "everyone", "everywhere"
# The intent of a request for one of the user's own skills, whose name is in `what`.
SKILL = "other.skill"
# The chances of danger at which the robot calls for help, asks, and has the language model judge.
CRY, POSSIBLE_CRY, FAINT_CRY = 0.85, 0.2, 0.005
_TOOL_JOBS = ("list", "device")
# The acts that set the robot to work, where a wrong reading does more than give a poor reply.
JOBS = (
    "go_to",
    "find",
    "follow",
    "check",
    "stop",
    "dock",
    "relay",
    "remind",
    "cancel",
    "change",
    "forget",
    "manipulate",
    *_TOOL_JOBS,
)
# The acts that only ask. `tool.NAME` is answered by a tool, and not from memory.
QUESTIONS = ("ask", "agenda", "tool")
_NOT_NEWS = tuple(f"inform.{kind}" for kind in ("confide", "confide_next", "allow", "room_name", "kin", "watch"))

Sort = Literal["reminder", "alarm", "timer", "message"]


class Stance(str, Enum):
    ASKED_FOR = "asked_for"
    FORBIDDEN = "forbidden"
    ASKED_ABOUT = "asked_about"
    REPORTED = "reported"


@dataclass(frozen=True)
class Named:
    """A person, room or thing. `known` is the home's own name for it; with none, `choices` are those that fit."""

    words: str
    known: str | None = None
    choices: tuple[str, ...] = ()


class Slots(BaseModel):
    """Every value that an utterance can hold. An act takes those that it has a field for."""

    model_config = ConfigDict(frozen=True)
    who: tuple[Named, ...] = ()
    where: Named | None = None
    thing: Named | None = None
    what: str = ""
    when: When = When()
    # What a change starts from: a time, or the words to replace.
    old_when: When = When()
    old_words: str = ""
    # The words for `when`, in case they correct a message.
    when_words: str = ""
    sort: Sort | None = None
    means_all: bool = False
    condition: str = ""
    insists: bool = False
    is_urgent: bool = False
    wishes: tuple[Wish, ...] = ()
    entries: tuple[str, ...] = ()
    named_list: NamedList = NamedList()
    problem: Sum | Conversion | None = None
    # Those of a user's skill.
    arguments: Mapping[str, JsonValue] = {}

    @property
    def people(self) -> tuple[str, ...]:
        return tuple(each.known for each in self.who if each.known)

    @property
    def things(self) -> tuple[str, ...]:
        named = tuple(each.name for wish in self.wishes if not wish.is_a_choice for each in wish.settings)
        return named or ((self.thing.known,) if self.thing and self.thing.known else ())

    @property
    def room(self) -> str | None:
        return self.where.known if self.where else None


@dataclass(frozen=True, kw_only=True)
class Reading:
    """One act of an utterance. `text` is the words that it covers, less the robot's name and any plea for secrecy."""

    intent: str
    text: str
    slots: Slots = field(default_factory=Slots)
    stance: Stance = Stance.ASKED_FOR
    confidence: float = 1.0
    # Empty when the reading is sure. Otherwise the likeliest intents of different acts, `intent` among them.
    rivals: tuple[str, ...] = ()
    # Read apart from the act: the chance that somebody needs help now, low spirits, a code, and a plea for secrecy.
    danger: float = 0.0
    despairs: bool = False
    is_lonely: bool = False
    holds_code: bool = False
    confidential: bool = False
    # The chance that it takes something back, whatever its likeliest act.
    takes_back: float = 0.0
    is_question: bool = False
    # How many of its words carry a meaning.
    content_words: int = 0
    # Whether an "it" or "they" leans on an earlier turn.
    refers_back: bool = False
    names_robot: bool = False
    by_model: bool = False

    @property
    def act(self) -> str:
        return act_of(self.intent)

    @property
    def is_news(self) -> bool:
        return self.act == "inform" and self.intent not in _NOT_NEWS

    @property
    def is_wanted(self) -> bool:
        """Only this may be carried out."""
        return self.stance is Stance.ASKED_FOR and not self.rivals

    @property
    def tool(self) -> str | None:
        """The everyday tool that it is for, unless it is forbidden or only reported."""
        if self.stance in (Stance.FORBIDDEN, Stance.REPORTED):
            return None
        return self.intent.split(".")[1] if self.act == "tool" else self.act if self.act in _TOOL_JOBS else None

    @property
    def carried_out(self) -> str:
        """The act that the robot would take this for, without a further word from the speaker."""
        instead = {Stance.ASKED_ABOUT: "ask", Stance.REPORTED: "inform"}
        return "other" if self.tool else self.act if self.is_wanted else instead.get(self.stance, "other")


@dataclass(kw_only=True)
class Kinship(Item):
    """`speaker` has said that they call `person` by this `word`, such as "my mum"."""

    stored_as = "kinship"
    speaker: str | None
    word: str
    person: str


@dataclass(frozen=True)
class Context:
    """What words can lean on. `just_told` is the speaker's last statement, and `here` the robot's room.

    `last_things` are the objects that the speaker's last turn named.
    """

    now: datetime
    speaker: str | None = None
    last_person: str | None = None
    here: str | None = None
    just_told: str = ""
    last_things: tuple[str, ...] = ()
    kin: Collection[Kinship] = ()
    room_names: Mapping[str, str] = field(default_factory=dict)


class Interpreter(Protocol):
    def interpret(self, utterance: str, context: Context) -> list[Reading]:
        """At least one, in the order spoken."""

    def read_as(self, intent: str, reading: Reading, spans: Mapping[str, str], context: Context) -> Reading:
        """The same words under another intent. `spans` are words of it by tag, for slots that are still empty."""

    def argument(self, skill: str, name: str, words: str, context: Context) -> JsonValue:
        """The value that `words` give for one argument of a user's skill, or None."""

    def without_topic(self, message: str, topic: str) -> str | None:
        """What is left of a message once every clause on `topic` is gone, or None if none is on it."""

    def amended(self, message: str, words: str, now: datetime) -> str | None:
        """A message with a few `words` in place of those that they correct, or None if that is unclear."""


def act_of(intent: str) -> str:
    return intent.partition(".")[0]


def main_reading(readings: list[Reading]) -> Reading:
    """The first that asks for something: a statement before it only prepares the ground."""
    jobs = (each for each in readings if each.act in JOBS and each.is_wanted)
    return next(jobs, None) or next((each for each in readings if each.act not in ("inform", "chat")), readings[0])
