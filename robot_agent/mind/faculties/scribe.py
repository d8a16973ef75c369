"""Remembers what people say, with who was there and who may hear of it."""

from dataclasses import dataclass, replace
from datetime import timedelta

from robot_agent.beliefs.picture import Picture
from robot_agent.dialogue.history import Turn
from robot_agent.memory.audience import INWARD
from robot_agent.memory.lexicon import Lexicon
from robot_agent.memory.record import Draft, Memory, Source, Visibility
from robot_agent.mind.faculties.journal import Journal
from robot_agent.people.household import Household

_OWN_REMARKS = 200
_ONE_EXCHANGE = timedelta(minutes=2)
_SAME_SECRET = 0.6
_SAME_SECRET_WITH_WORD = 0.45


@dataclass
class Scribe:
    journal: Journal
    picture: Picture
    household: Household
    lexicon: Lexicon

    def remember(
        self,
        turn: Turn,
        source: Source,
        text: str,
        *,
        confidential: bool = False,
        goes_on_from: tuple[int, ...] = (),
        usual: Visibility = Visibility.HOUSEHOLD,
    ) -> Memory:
        teller = turn.speaker or self.household.introduced
        memory = self.journal.note(
            Draft(
                source=source,
                text=text,
                time=turn.now,
                importance=None if source is Source.TOLD else 3,
                speaker=teller,
                room=self.picture.room,
                witnesses=tuple(name for name in self.picture.present if name and name != turn.speaker),
                visibility=Visibility.OWNER if confidential else usual,
                owner=teller if confidential else None,
                shown=goes_on_from,
            ),
            turn.line,
        )
        turn.exchange.focus = (memory.id,)
        return memory

    def note_question(self, turn: Turn, question: str, *, confidential: bool) -> Memory:
        """The robot's own, which the turn answers."""
        visibility, owner = (Visibility.OWNER, turn.speaker) if confidential else (Visibility.HOUSEHOLD, None)
        draft = Draft(source=Source.DID, text=question, time=turn.now, importance=1, visibility=visibility, owner=owner)
        # It may hold words of what it was asked about, and so must be erased with that.
        last, prompt = turn.exchange.last_reply, self.just_told(turn)
        is_prompted = prompt is not None and turn.now - prompt.time <= _ONE_EXCHANGE
        shown = (*(last.draws_on if last else ()), *([prompt.id] if prompt and is_prompted else []))
        return self.journal.note(replace(draft, shown=shown))

    def own_remarks(self, turn: Turn) -> list[Memory]:
        """The speaker's, newest first."""
        latest = self.journal.stream.latest(INWARD, [Source.TOLD, Source.ASKED], _OWN_REMARKS, speaker=turn.speaker)
        return [memory for memory in latest if memory.speaker == turn.speaker]

    def just_told(self, turn: Turn) -> Memory | None:
        """What "tell her" and "remind me of that" are about: the speaker's own last statement."""
        focus = self.journal.stream.get_many(turn.exchange.focus[:1])
        return next((each for each in focus if each.source is Source.TOLD and each.speaker == turn.speaker), None)

    def touches_confidence(self, turn: Turn, text: str) -> bool:
        """Whether `text` is plainly about something that its speaker has confided."""
        confided = (memory for memory in self.own_remarks(turn) if memory.visibility is Visibility.OWNER)
        return any(self.is_same_matter(memory, text) for memory in confided)

    def is_same_matter(self, memory: Memory, text: str) -> bool:
        embed = self.journal.stream.embedder.embed
        shared = self.lexicon.stems(text) & self.lexicon.stems(memory.text) - self.lexicon.stems(
            " ".join(self.household.members)
        )
        return float(embed(memory.text) @ embed(text)) >= (_SAME_SECRET_WITH_WORD if shared else _SAME_SECRET)
