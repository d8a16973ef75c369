"""Draws from separate remarks that someone is lonely or low, which is a reason to keep them company."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import partial

from robot_agent.dialogue.language import Language
from robot_agent.dialogue.reading import Context, Interpreter
from robot_agent.memory.audience import HOUSEHOLD
from robot_agent.memory.record import Draft, Memory, Source
from robot_agent.memory.stream import MemoryStream
from robot_agent.mind.faculties.clock import Clock
from robot_agent.mind.faculties.codes import Codes
from robot_agent.mind.faculties.journal import Journal
from robot_agent.mind.faculties.thoughts import Content, Thoughts, one_line
from robot_agent.mind.likeness import kind_scores
from robot_agent.store.items import Item, Items

# By the locale's kind of remark: how many separate signs it takes, and for how long after the last the need holds.
_SIGNS = {"lonely": (2, timedelta(days=14)), "sad": (3, timedelta(days=4))}
_OF_THE_KIND, _NEAR_THE_KIND = 0.45, 0.1
_MOST_ASKED = 4
# Each takes the interpreter some milliseconds of a step.
_MOST_READ = 40
_SEPARATE = timedelta(minutes=30)
_MOST_CITED = 5


@dataclass(kw_only=True)
class Need(Item):
    """Hangs off the insight."""

    stored_as = "need"
    person: str
    kind: str
    until: datetime


@dataclass
class Needs:
    clock: Clock
    journal: Journal
    stream: MemoryStream
    codes: Codes
    thoughts: Thoughts
    needs: Items[Need]
    language: Language
    interpreter: Interpreter

    def __post_init__(self) -> None:
        # The model's verdicts, by memory. After a restart it is asked again.
        self._moods: dict[int, str] = {}
        self.stream.store.on_stale(self._moods.clear)

    def revise(self, person: str, told: Sequence[Memory]) -> None:
        """`told` is newest first. The model is asked about the remarks that come nearest to being signs."""
        longest = max(holds for _, holds in _SIGNS.values())
        own = [each for each in told if each.speaker == person and each.superseded_by is None][:_MOST_READ]
        own = [each for each in own if self.clock.now - each.time < longest]
        self._weigh(person, own)

        def adopt(memory: Memory, content: Content | None) -> None:
            if content:
                self._moods[memory.id] = content["mood"]
                # One may have been made a confidence meanwhile.
                self._weigh(person, list(filter(HOUSEHOLD.may_hear, self.stream.get_many(each.id for each in own))))

        mood = {"mood": {"type": "string", "enum": [*_SIGNS, "neither"]}}
        for memory in self._doubtful(own) if self.thoughts.has_model else ():
            self.thoughts.ask("mood", {"words": one_line(memory.text)}, mood, partial(adopt, memory), max_tokens=16)

    def _doubtful(self, own: Sequence[Memory]) -> list[Memory]:
        unread = [each for each in own if each.id not in self._moods and not self.codes.are_in(each.text)]
        nearness = {each: max(self._scores(each)[kind] for kind in _SIGNS) for each in unread}
        doubtful = [each for each in unread if _NEAR_THE_KIND <= nearness[each] < _OF_THE_KIND]
        return sorted(doubtful, key=lambda each: -nearness[each])[:_MOST_ASKED]

    def _weigh(self, person: str, own: Sequence[Memory]) -> None:
        now = self.clock.now
        for kind, (least, holds) in _SIGNS.items():
            signs: list[Memory] = []
            for memory in (each for each in own if now - each.time < holds):
                is_separate = not signs or signs[-1].time - memory.time >= _SEPARATE
                if is_separate and self._is_a_sign(memory, kind):
                    signs.append(memory)
            need = next((each for each in self.needs if (each.person, each.kind) == (person, kind)), None)
            if len(signs) >= least:
                need = need or Need(record_id=self._infer(person, kind, signs).id, person=person, kind=kind, until=now)
                need.until = signs[0].time + holds
                self.needs.save(need)

    def let_lapse(self) -> None:
        """The insight is withdrawn with its need, so that it is not told for years."""
        for need in [each for each in self.needs if each.until <= self.clock.now]:
            self.needs.remove(need)
            if need.record_id:
                self.stream.supersede(need.record_id, need.record_id)

    def _is_a_sign(self, memory: Memory, kind: str) -> bool:
        if memory.id in self._moods:
            return self._moods[memory.id] == kind
        scores = self._scores(memory)
        if scores[kind] >= _OF_THE_KIND:
            return True
        may_be_lonely = kind == "lonely" and scores["note"] < _OF_THE_KIND
        return may_be_lonely and self.interpreter.interpret(memory.text, Context(memory.time))[0].is_lonely

    def _scores(self, memory: Memory) -> dict[str, float]:
        return kind_scores(self.stream.embedder, self.language.likenesses("remarks"), memory.text)

    def _infer(self, person: str, kind: str, signs: Sequence[Memory]) -> Memory:
        text, cited = self.language.say(f"insights.{kind}", person=person), tuple(e.id for e in signs[:_MOST_CITED])
        return self.journal.note(
            Draft(source=Source.INFERRED, text=text, time=self.clock.now, subject=person, importance=7, evidence=cited)
        )
