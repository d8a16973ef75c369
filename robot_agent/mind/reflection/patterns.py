"""The part of reflection that needs no language model: routines, recurring themes, and a portrait of each person."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta

from robot_agent.dialogue.language import Language
from robot_agent.memory.audience import HOUSEHOLD
from robot_agent.memory.record import Draft, Memory, Source
from robot_agent.memory.stream import MemoryStream
from robot_agent.memory.words import mentions
from robot_agent.mind.faculties.clock import Clock
from robot_agent.mind.faculties.journal import Journal
from robot_agent.mind.faculties.territory import Territory
from robot_agent.mind.reflection.portrait import Portrait
from robot_agent.people.household import Household
from robot_agent.people.routines import Routine, learn_routines
from robot_agent.store.items import Items

_ROUTINE_WINDOW = timedelta(days=21)
_MOST_SIGHTINGS = 2000
_MOST_CITED = 5
_ON_THEME = 0.22
_THEME_REMARKS = 2
_PORTRAIT_PARTS = 4
_SAME_HABIT_MINUTES = 20


@dataclass
class Patterns:
    clock: Clock
    journal: Journal
    stream: MemoryStream
    territory: Territory
    household: Household
    portraits: Items[Portrait]
    language: Language

    def revise_routines(self) -> None:
        for person in self.household.residents:
            since = self.clock.now - _ROUTINE_WINDOW
            sightings = self.stream.latest(HOUSEHOLD, [Source.SEEN], _MOST_SIGHTINGS, since=since, subject=person)
            outdated = [routine for routine in self.territory.routines if routine.person == person]
            added: list[Routine] = []
            for routine, evidence in learn_routines(person, sightings[::-1]):
                if same := next((old for old in outdated if _is_same_habit(old, routine)), None):
                    outdated.remove(same)
                    same.days = routine.days
                    self.territory.routines.save(same)
                else:
                    text = self.language.say(f"insights.{routine.pattern}", routine=routine)
                    routine.record_id = self._infer(person, text, evidence[-_MOST_CITED:]).id
                    added.append(self.territory.routines.save(routine))
            for old in outdated:
                self.territory.routines.remove(old)
                successor = next(
                    (new for new in added if (new.pattern, new.room, new.on) == (old.pattern, old.room, old.on)), None
                )
                if old.record_id:
                    # With no successor, a habit that has ended is marked by pointing at itself.
                    self.stream.supersede(old.record_id, (successor and successor.record_id) or old.record_id)
            self.revise_portrait(person)

    def common_theme(self, person: str, told: Sequence[Memory]) -> tuple[str, list[Memory]] | None:
        """The theme that most of a person's own remarks come back to, as an insight with its evidence."""
        embedder, themes = self.stream.embedder, self.language.likenesses("themes")["themes"]
        remarks = [
            memory
            for memory in told
            if memory.speaker == person and mentions(self.language.in_third_person(memory), person)
        ]
        if len(remarks) < _THEME_REMARKS:
            return None
        likeness = embedder.embed_examples(themes) @ embedder.embed_all([memory.text for memory in remarks]).T
        on_theme = likeness >= _ON_THEME
        best = int((likeness * on_theme).sum(axis=1).argmax())
        evidence = [memory for memory, counts in zip(remarks, on_theme[best], strict=True) if counts]
        if len(evidence) < _THEME_REMARKS:
            return None
        return self.language.say("insights.theme", person=person, theme=themes[best]), evidence[:_MOST_CITED]

    def portrait_ids(self) -> set[int | None]:
        return {portrait.record_id for portrait in self.portraits}

    def revise_portrait(self, person: str) -> None:
        """A short profile: an insight built on the weightiest of the others."""
        old = next((portrait for portrait in self.portraits if portrait.person == person), Portrait(person=person))
        insights = self.stream.latest(HOUSEHOLD, [Source.INFERRED], _MOST_SIGHTINGS, subject=person)
        minor = {routine.record_id for routine in self.territory.routines if routine.pattern != "stays"} | {
            old.record_id
        }
        current = [memory for memory in insights if memory.superseded_by is None and memory.id not in minor]
        parts = sorted(current, key=lambda memory: -memory.importance)[:_PORTRAIT_PARTS]
        previous = self.stream.get(old.record_id)
        if len(parts) < 2 or (previous and set(previous.evidence) == {memory.id for memory in parts}):
            return
        text = self.language.say("insights.portrait", person=person, parts=parts)
        old.record_id = self._infer(person, text, parts).id
        self.portraits.save(old)
        if previous:
            self.stream.supersede(previous.id, old.record_id)

    def _infer(self, person: str, text: str, evidence: Sequence[Memory]) -> Memory:
        cited = tuple(memory.id for memory in evidence)
        return self.journal.note(
            Draft(source=Source.INFERRED, text=text, time=self.clock.now, subject=person, importance=4, evidence=cited)
        )


def _is_same_habit(old: Routine, new: Routine) -> bool:
    shift_minutes = abs((old.start.hour - new.start.hour) * 60 + old.start.minute - new.start.minute)
    return (old.pattern, old.room, old.end, old.on) == (
        new.pattern,
        new.room,
        new.end,
        new.on,
    ) and shift_minutes <= _SAME_HABIT_MINUTES
