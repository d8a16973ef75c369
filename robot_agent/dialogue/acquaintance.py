"""Open questions about people, which no single memory answers: their news, their habits, what would please them."""

import re
from collections.abc import Iterable, Sequence

from robot_agent.dialogue.answering import Asking
from robot_agent.dialogue.question import Question
from robot_agent.dialogue.reply import UNKNOWN, Reply, refusal
from robot_agent.dialogue.retelling import in_third_person, retold
from robot_agent.dialogue.time_phrases import clock_phrase
from robot_agent.dialogue.time_words import read_time
from robot_agent.memory.record import Memory, Source
from robot_agent.memory.stream import MemoryStream
from robot_agent.memory.words import content_words, mentions
from robot_agent.people.routines import Pattern, Routine

_LOOK_BACK = 200
_NEWS_HALF_LIFE_DAYS = 7
_TO_THEIR_TASTE = 0.15
_ASKED_PATTERNS: dict[Pattern, str] = {
    "returns": r"\b(?:home|back|return\w*|arrive\w*|gets? in)\b",
    "leaves": r"\b(?:leave\w*|out|off|to (?:work|school))\b",
    "appears": r"\b(?:up|wake\w*|rise\w*|awake)\b",
    "retires": r"\b(?:bed|sleep)\b",
}
# Worded as what the robot sees, for that is all it knows.
_PATTERN_WORDS: dict[Pattern, str] = {
    "returns": "{person} is usually back at about {start}, after some hours out of my sight.",
    "leaves": "I usually lose sight of {person} for some hours from about {start}.",
    "appears": "I usually first see {person} at about {start}.",
    "retires": "I usually last see {person} at about {start}.",
    "stays": "{person} is usually in the {room} between {start} and {end}.",
}


def routine_sentence(routine: Routine) -> str:
    end = clock_phrase(routine.end) if routine.end else "midnight"
    blanks = {"person": routine.person, "room": routine.room, "start": clock_phrase(routine.start), "end": end}
    return _PATTERN_WORDS[routine.pattern].format(**blanks)


def habits(question: Question, routines: Iterable[Routine], asking: Asking) -> Reply | None:
    theirs = [routine for routine in routines if routine.person in question.people]
    asked = next((name for name, words in _ASKED_PATTERNS.items() if re.search(words, question.text, re.I)), None)
    if question.word == "when" and asked:
        found = [routine for routine in theirs if routine.pattern == asked]
    else:
        found = [routine for routine in theirs if routine.pattern == "stays"]
        in_room = [routine for routine in found if mentions(question.text, routine.room or "")]
        when = read_time(question.text, asking.now)
        if when.names_a_time:
            found = [routine for routine in found if any(routine.covers(clock) for clock in when.clocks())]
        elif in_room or question.word == "when":
            found = in_room
    if not found:
        return None
    text = " ".join(routine_sentence(routine) for routine in found[:3])
    return Reply(f"From what I've seen, {text}", tuple(each.record_id for each in found[:3] if each.record_id))


def news(stream: MemoryStream, person: str | None, asking: Asking) -> Reply:
    """What has mattered most of late to `person`, or to anyone but the asker."""

    def weight(memory: Memory) -> float:
        return float(memory.importance * 0.5 ** ((asking.now - memory.time).days / _NEWS_HALF_LIFE_DAYS))

    told = _about(stream, person, asking) if person else _told(stream, asking)
    told = [memory for memory in told if person or memory.speaker != asking.asker]
    chosen = sorted(told, key=weight, reverse=True)[:2]
    if person:
        insights = stream.latest(asking.audience, [Source.INFERRED], _LOOK_BACK, subject=person)
        chosen += [each for each in insights if each.superseded_by is None and _rests_on(each, told)][:1]
    if not chosen:
        return UNKNOWN
    return Reply(
        " ".join(retold(memory, asking.asker, asking.now) for memory in chosen), tuple(each.id for each in chosen)
    )


def suggestion(stream: MemoryStream, utterance: str, people: Sequence[str], asking: Asking) -> Reply:
    """Who has spoken most of things like this."""
    offer = stream.embedder.embed(" ".join(content_words(utterance)))
    best: tuple[float, str, list[Memory]] = (_TO_THEIR_TASTE, "", [])
    for person in people:
        theirs = _about(stream, person, asking) if person != asking.asker else []
        likeness = {memory.id: float(stream.embedder.embed(memory.text) @ offer) for memory in theirs}
        closest = sorted(theirs, key=lambda memory: -likeness[memory.id])[:2]
        closest = [memory for memory in closest if likeness[memory.id] >= _TO_THEIR_TASTE]
        best = max(best, (sum(likeness[memory.id] for memory in closest), person, closest), key=lambda each: each[0])
    _, person, reasons = best
    if not reasons:
        return refusal("I don't know anyone's tastes well enough to say.")
    grounds = " ".join(retold(memory, asking.asker, asking.now) for memory in reasons)
    return Reply(f"My guess is {person}. {grounds}", tuple(memory.id for memory in reasons))


def _told(stream: MemoryStream, asking: Asking) -> list[Memory]:
    told = stream.latest(asking.audience, [Source.TOLD, Source.GIVEN], _LOOK_BACK)
    return [memory for memory in told if memory.superseded_by is None]


def _about(stream: MemoryStream, person: str, asking: Asking) -> list[Memory]:
    return [memory for memory in _told(stream, asking) if mentions(in_third_person(memory), person)]


def _rests_on(insight: Memory, told: list[Memory]) -> bool:
    return any(memory.id in insight.evidence for memory in told)
