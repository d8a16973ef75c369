"""A running exchange with one person. It lives in memory only: questions and replies are never stored."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from robot_agent.locales.en.wording.pronouns import turned
from robot_agent.dialogue.reply import Reply
from robot_agent.dialogue.request import Request
from robot_agent.memory.record import Draft, Memory, Source, Visibility
from robot_agent.mind.situation import Situation

# How long "it" and "he" keep their meaning.
TRAIN_OF_THOUGHT = timedelta(minutes=20)

# Takes the next thing said as the answer to the robot's question, or gives None if it is something else.
Awaiting = Callable[["Turn", list[Request]], Reply | None]


@dataclass
class Exchange:
    active_at: datetime
    focus: tuple[int, ...] = ()
    person: str | None = None
    last_request: Request | None = None
    last_reply: Reply | None = None
    awaiting: Awaiting | None = None
    expects_confidence: bool = False


@dataclass(frozen=True)
class Turn:
    """One utterance to the robot. `recognised` is false where the speaker's name is only assumed."""

    situation: Situation
    text: str
    speaker: str | None
    recognised: bool
    exchange: Exchange

    @property
    def role(self) -> str:
        return self.situation.household.role(self.speaker)

    def remember(
        self, source: Source, text: str, *, confidential: bool = False, goes_on_from: tuple[int, ...] = ()
    ) -> Memory:
        situation = self.situation
        teller = self.speaker or situation.household.introduced
        memory = situation.note(
            Draft(
                source=source,
                text=text,
                time=situation.now,
                importance=None if source is Source.TOLD else 3,
                speaker=teller,
                room=situation.picture.room,
                witnesses=tuple(name for name in situation.picture.present if name and name != self.speaker),
                visibility=Visibility.OWNER if confidential else Visibility.HOUSEHOLD,
                owner=teller if confidential else None,
                shown=goes_on_from,
            )
        )
        self.exchange.focus = (memory.id,)
        return memory

    def ask_back(self, question: str, awaiting: Awaiting, *, declined: bool = False) -> Reply:
        self.exchange.awaiting = awaiting
        return Reply(question, declined=declined)


def ask_who(turn: Turn, request: Request, resume: Callable[[Turn, Request], Reply]) -> Reply:
    """Ask whom the request is for, and go on with it once they say."""

    def answered(later: Turn, said: list[Request]) -> Reply | None:
        is_answer = said[0].people and len(later.text.split()) <= 5 and said[0].act != "find"
        return resume(later, replace(request, people=said[0].people, unknown_person=None)) if is_answer else None

    if request.unknown_person:
        unknown = turned(request.unknown_person, to_speaker=True)
        return turn.ask_back(f"I don't know who {unknown} is. Who do you mean?", answered, declined=True)
    return turn.ask_back("Who do you mean?", answered)
