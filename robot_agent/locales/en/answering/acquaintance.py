"""Open questions about people, which no single memory answers: their news, their habits, what would please them."""

import re
from collections.abc import Iterable, Sequence
from datetime import time, timedelta

from robot_agent.dialogue.answers import Asking
from robot_agent.dialogue.reply import Reply, refusal
from robot_agent.dialogue.timing import PART_HOURS
from robot_agent.locales.en.answering.cues import weekdays_meant
from robot_agent.locales.en.answering.finding import UNKNOWN
from robot_agent.locales.en.answering.question import Question
from robot_agent.locales.en.answering.senses import senses
from robot_agent.locales.en.phrases import say
from robot_agent.locales.en.times import find_when
from robot_agent.locales.en.wording.retelling import in_third_person, retold
from robot_agent.locales.en.words.stemming import content_words
from robot_agent.memory.record import Memory, Source, Visibility
from robot_agent.memory.stream import MemoryStream
from robot_agent.memory.words import mentions
from robot_agent.people.routines import Pattern, Routine

_LOOK_BACK = 200
_MOST_NEWS = 2
_WEEK = timedelta(days=7)
_NEWS_HALF_LIFE_DAYS = 7
_TO_THEIR_TASTE = 0.15
_NOTICING = senses("notice observe learn learnt")
_LIKES = r"(?:'s favou?rite|'s hobb|(?: is| really| also| just)* (?:like|love|enjoy|adore|keen|interested|into|fond)\b)"
_ASKED_PATTERNS: dict[Pattern, tuple[str, ...]] = {
    "returns": ("home", "back", "return", "returns", "arrive", "arrives", "get in", "gets in"),
    "leaves": ("leave", "leaves", "out", "off", "to work", "to school"),
    "appears": ("up", "wake", "wakes", "rise", "rises", "awake"),
    "retires": ("bed", "sleep"),
}


def habits(question: Question, routines: Iterable[Routine], asking: Asking) -> Reply | None:
    theirs = [routine for routine in routines if routine.person in question.people]
    asked = next((name for name, words in _ASKED_PATTERNS.items() if question.has(*words)), None)
    if question.word == "when" and asked:
        found = [routine for routine in theirs if routine.pattern == asked]
    else:
        found = [routine for routine in theirs if routine.pattern == "stays"]
        in_room = [routine for routine in found if mentions(question.text, routine.room or "")]
        when = find_when(question.text, asking.now)[0]
        if clocks := when.times_of_day() or ([time(PART_HOURS[when.part])] if when.part else []):
            found = [routine for routine in found if any(routine.covers(clock) for clock in clocks)]
        elif in_room or question.word == "when":
            found = in_room
    if not found:
        return None
    text = say("questions.habits", routines=found[:3])
    return Reply(text, tuple(each.record_id for each in found[:3] if each.record_id))


def news(stream: MemoryStream, question: Question, asking: Asking) -> Reply:
    """What has mattered most of late: to the person asked about, from the teller asked about, or to anyone else."""

    def weight(memory: Memory) -> float:
        is_their_own = memory.speaker == person
        age_days = (asking.now - memory.time).days
        return float((memory.importance + is_their_own) * 0.5 ** (age_days / _NEWS_HALF_LIFE_DAYS))

    person, days = next(iter(question.people), None), weekdays_meant(question.text, asking.now.date())
    told = _about(stream, person, asking) if person else _told(stream, asking)
    if question.teller:
        told = [memory for memory in told if memory.speaker == question.teller]
    elif not person:
        told = [memory for memory in told if memory.speaker is None or memory.speaker != asking.asker]
    if days:
        told = [memory for memory in told if asking.now - memory.time < _WEEK and _days_of(memory) & days]
    most = _MOST_NEWS + bool(question.teller or not person)
    chosen = sorted(sorted(told, key=weight, reverse=True)[:most], key=lambda memory: memory.time)
    if person and not question.teller and not days:
        chosen += _insights(stream, person, told, asking)[:1]
    return _retelling(chosen, asking)


def character(stream: MemoryStream, question: Question, routines: Iterable[Routine], asking: Asking) -> Reply:
    """What reflection has made of someone, with a remark that it rests on, and what they have said that they like."""
    # "What should I give Ben?" is about Ben.
    person = min(question.people, key=lambda name: name == asking.asker)
    told = _about(stream, person, asking)
    insights = _insights(stream, person, told, asking)[:_MOST_NEWS]
    grounds = [memory for memory in told if insights and memory.id in insights[0].evidence][:1]
    likes = re.compile(rf"\b{re.escape(person)}{_LIKES}", re.IGNORECASE)
    likings = [memory for memory in told if likes.search(in_third_person(memory))][:_MOST_NEWS]
    reply = _retelling([*insights, *likings[::-1], *grounds], asking)
    reply = news(stream, question, asking) if reply.declined else reply
    habit = habits(question, routines, asking) if senses(question.text) & _NOTICING else None
    if habit is None or reply.declined:
        return habit or reply
    return Reply(f"{reply.text} {habit.text}", reply.evidence + habit.evidence)


def confided(stream: MemoryStream, asking: Asking) -> Reply:
    """The asker's own confidences. The audience lets through nobody else's, and none in company."""
    own = [memory for memory in _told(stream, asking) if memory.visibility is Visibility.OWNER]
    return _retelling(own[: _MOST_NEWS + 1][::-1], asking)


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
        return refusal(say("questions.no_guess"))
    text = say("questions.guess", person=person, reasons=reasons, listener=asking.asker, now=asking.now)
    return Reply(text, tuple(memory.id for memory in reasons))


def _told(stream: MemoryStream, asking: Asking) -> list[Memory]:
    told = stream.latest(asking.audience, [Source.TOLD, Source.GIVEN], _LOOK_BACK)
    return [memory for memory in told if memory.superseded_by is None]


def _about(stream: MemoryStream, person: str, asking: Asking) -> list[Memory]:
    return [memory for memory in _told(stream, asking) if mentions(in_third_person(memory), person)]


def _insights(stream: MemoryStream, person: str, told: list[Memory], asking: Asking) -> list[Memory]:
    """Those drawn from remarks, as routines and portraits are not."""
    insights = stream.latest(asking.audience, [Source.INFERRED], _LOOK_BACK, subject=person)
    ids = {memory.id for memory in told}
    return [each for each in insights if each.superseded_by is None and ids.intersection(each.evidence)]


def _retelling(memories: Sequence[Memory], asking: Asking) -> Reply:
    sentences = {memory.id: retold(memory, asking.asker, asking.now) for memory in memories}
    return Reply(" ".join(sentences.values()), tuple(sentences)) if sentences else UNKNOWN


def _days_of(memory: Memory) -> frozenset[int]:
    return weekdays_meant(memory.text, memory.time.date()) | {memory.time.weekday()}
