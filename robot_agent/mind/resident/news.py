"""What a resident has to tell, and who is known to have heard it. No word is added on the way."""

from dataclasses import dataclass, field
from datetime import timedelta

from robot_agent.dialogue.history import Turn
from robot_agent.dialogue.language import Language
from robot_agent.memory.audience import HOUSEHOLD
from robot_agent.memory.record import Draft, Memory, Source, Visibility
from robot_agent.memory.retrieval import search
from robot_agent.memory.stream import MemoryStream
from robot_agent.memory.words import mentions
from robot_agent.mind.faculties.clock import Clock
from robot_agent.mind.faculties.journal import Journal
from robot_agent.mind.faculties.scribe import Scribe
from robot_agent.mind.settings import Persona
from robot_agent.store.items import Item, Items

_WORTH_PASSING_ON = 4.0
_HALF_LIFE = timedelta(days=2)
_STALE = timedelta(days=7)
_SAME = 0.93
_MOST_KEPT, _MOST_KNOWN = 40, 2


@dataclass(kw_only=True)
class _Story(Item):
    stored_as = "news"
    knowers: list[str] = field(default_factory=list)


@dataclass
class News:
    clock: Clock
    journal: Journal
    stream: MemoryStream
    scribe: Scribe
    persona: Persona
    language: Language

    def __post_init__(self) -> None:
        self._stories = Items(self.stream.store, _Story)

    def own(self, text: str, importance: float | None = None, *, is_news: bool = True) -> Memory:
        speaker = self.persona.name
        memory = self.journal.note(
            Draft(source=Source.GIVEN, text=text, time=self.clock.now, speaker=speaker, importance=importance)
        )
        if is_news:
            self._stories.save(_Story(record_id=memory.id))
        return memory

    def take_in(self, turn: Turn, text: str, *, confidential: bool, passes_on: bool) -> tuple[Memory, bool]:
        """The memory of what was said, and whether it was new."""
        embed, say = self.stream.embedder.embed, self.language.say
        teller = turn.speaker or say("resident.stranger")
        gist = embed(say("resident.gist", text=text, teller=teller))
        for memory in self._memories():
            if float(gist @ embed(say("resident.gist", text=self.words(memory), teller=self.persona.name))) >= _SAME:
                self.told(memory, teller)
                return memory, False
        memory = self.scribe.remember(turn, Source.TOLD, say("resident.told", text=text), confidential=confidential)
        if (
            passes_on
            and memory.visibility is Visibility.HOUSEHOLD
            and not self.language.grammar.has_second_person(text)
        ):
            self._stories.save(_Story(record_id=memory.id, knowers=[teller]))
        return memory, True

    def words(self, memory: Memory) -> str:
        """As this resident would say it today."""
        key = "resident.own_news" if memory.source is Source.GIVEN else "resident.hearsay"
        teller = memory.speaker or self.language.say("resident.stranger")
        return self.language.say(key, memory=memory, teller=teller, today=self.clock.now.date())

    def for_listener(self, listener: str, most: int) -> list[Memory]:
        """The weightiest of what they have not heard from or told to this resident, and is not about them."""
        heard = {story.record_id for story in self._stories if listener in story.knowers}
        return [
            memory
            for memory in self._memories()
            if memory.id not in heard
            and (memory.source is Source.GIVEN or memory.importance >= _WORTH_PASSING_ON)
            and not mentions(self.words(memory), listener)
        ][:most]

    def known_of(self, person: str) -> list[Memory]:
        """What retrieval gives of their remarks, and of this resident's insights into them."""
        query, sources = self.language.say("insights.question", person=person), (Source.TOLD, Source.INFERRED)
        hits = search(self.stream, query, HOUSEHOLD, self.clock.now, k=_MOST_KNOWN, profile="now", sources=sources)
        return [hit.memory for hit in hits if person in (hit.memory.speaker, hit.memory.subject)]

    def told(self, memory: Memory, listener: str) -> None:
        for story in self._stories:
            if story.record_id == memory.id and listener not in story.knowers:
                story.knowers.append(listener)
                self._stories.save(story)

    def _memories(self) -> list[Memory]:
        """The weightiest first. Hearsay that has gone stale, or been crowded out, is no longer news."""
        now, stories = self.clock.now, {story.record_id or 0: story for story in self._stories}
        memories = self.stream.get_many(stories)
        memories.sort(key=lambda memory: -memory.importance * 0.5 ** ((now - memory.time) / _HALF_LIFE))
        for place, memory in enumerate(memories):
            is_old = place >= _MOST_KEPT or now - memory.time > _STALE
            if memory.superseded_by or (memory.source is Source.TOLD and is_old):
                self._stories.remove(stories.pop(memory.id))
        return [memory for memory in memories if memory.id in stories]
