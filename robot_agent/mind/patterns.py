"""The part of reflection that needs no language model: routines, recurring themes, and a portrait of each person."""

from collections.abc import Sequence
from datetime import timedelta
from functools import cache

from robot_agent.config import Settings, load_yaml, shipped
from robot_agent.locales.en.answering.acquaintance import routine_sentence
from robot_agent.locales.en.wording.retelling import in_third_person
from robot_agent.memory.audience import HOUSEHOLD
from robot_agent.memory.record import Draft, Memory, Source
from robot_agent.memory.words import mentions
from robot_agent.mind.situation import Portrait, Situation
from robot_agent.models.embedder import Embedder
from robot_agent.people.routines import Routine, learn_routines

_ROUTINE_WINDOW = timedelta(days=21)
_MOST_SIGHTINGS = 2000
_MOST_CITED = 5
_ON_THEME = 0.22
_THEME_REMARKS = 2
_PORTRAIT_PARTS = 4
_SAME_HABIT_MINUTES = 20


class _Themes(Settings):
    themes: tuple[str, ...]


def revise_routines(situation: Situation) -> None:
    for person in situation.household.residents:
        since = situation.now - _ROUTINE_WINDOW
        sightings = situation.stream.latest(HOUSEHOLD, [Source.SEEN], _MOST_SIGHTINGS, since=since, subject=person)
        outdated = [routine for routine in situation.routines if routine.person == person]
        added: list[Routine] = []
        for routine, evidence in learn_routines(person, sightings[::-1]):
            if same := next((old for old in outdated if _is_same_habit(old, routine)), None):
                outdated.remove(same)
                same.days = routine.days
                situation.routines.save(same)
            else:
                routine.record_id = _infer(situation, person, routine_sentence(routine), evidence[-_MOST_CITED:]).id
                added.append(situation.routines.save(routine))
        for old in outdated:
            situation.routines.remove(old)
            successor = next(
                (new for new in added if (new.pattern, new.room, new.on) == (old.pattern, old.room, old.on)), None
            )
            if old.record_id:
                # With no successor, a habit that has ended is marked by pointing at itself.
                situation.stream.supersede(old.record_id, (successor and successor.record_id) or old.record_id)
        revise_portrait(situation, person)


def common_theme(embedder: Embedder, person: str, told: Sequence[Memory]) -> tuple[str, list[Memory]] | None:
    """The theme that most of a person's own remarks come back to, as an insight with its evidence."""
    remarks = [memory for memory in told if memory.speaker == person and mentions(in_third_person(memory), person)]
    if len(remarks) < _THEME_REMARKS:
        return None
    likeness = embedder.embed_examples(_themes()) @ embedder.embed_all([memory.text for memory in remarks]).T
    on_theme = likeness >= _ON_THEME
    best = int((likeness * on_theme).sum(axis=1).argmax())
    evidence = [memory for memory, counts in zip(remarks, on_theme[best], strict=True) if counts]
    if len(evidence) < _THEME_REMARKS:
        return None
    return f"{person} keeps coming back to {_themes()[best]}.", evidence[:_MOST_CITED]


def portrait_ids(situation: Situation) -> set[int | None]:
    return {portrait.record_id for portrait in situation.portraits}


def revise_portrait(situation: Situation, person: str) -> None:
    """A short profile: an insight built on the weightiest of the others."""
    old = next((portrait for portrait in situation.portraits if portrait.person == person), Portrait(person=person))
    insights = situation.stream.latest(HOUSEHOLD, [Source.INFERRED], _MOST_SIGHTINGS, subject=person)
    minor = {routine.record_id for routine in situation.routines if routine.pattern != "stays"} | {old.record_id}
    current = [memory for memory in insights if memory.superseded_by is None and memory.id not in minor]
    parts = sorted(current, key=lambda memory: -memory.importance)[:_PORTRAIT_PARTS]
    previous = situation.stream.get(old.record_id)
    if len(parts) < 2 or (previous and set(previous.evidence) == {memory.id for memory in parts}):
        return
    old.record_id = _infer(situation, person, f"About {person}: {' '.join(memory.text for memory in parts)}", parts).id
    situation.portraits.save(old)
    if previous:
        situation.stream.supersede(previous.id, old.record_id)


def _infer(situation: Situation, person: str, text: str, evidence: Sequence[Memory]) -> Memory:
    cited = tuple(memory.id for memory in evidence)
    return situation.note(
        Draft(source=Source.INFERRED, text=text, time=situation.now, subject=person, importance=4, evidence=cited)
    )


def _is_same_habit(old: Routine, new: Routine) -> bool:
    shift_minutes = abs((old.start.hour - new.start.hour) * 60 + old.start.minute - new.start.minute)
    return (old.pattern, old.room, old.end, old.on) == (
        new.pattern,
        new.room,
        new.end,
        new.on,
    ) and shift_minutes <= _SAME_HABIT_MINUTES


@cache
def _themes() -> tuple[str, ...]:
    return load_yaml(shipped("config/themes.yaml"), _Themes).themes
