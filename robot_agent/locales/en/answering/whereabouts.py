"""Where people are: from the robot's own sightings, and from what it has been told since."""

import re
from collections.abc import Callable, Iterable, Sequence
from datetime import datetime, timedelta

from robot_agent.dialogue.reply import Reply, refusal
from robot_agent.locales.en.answering import cues
from robot_agent.locales.en.answering.finding import Asking
from robot_agent.locales.en.answering.question import Question
from robot_agent.locales.en.answering.senses import senses
from robot_agent.locales.en.wording.retelling import in_third_person, retold
from robot_agent.locales.en.wording.sentences import listed
from robot_agent.locales.en.wording.time_phrases import moment_phrase
from robot_agent.memory.record import Memory, Source
from robot_agent.memory.stream import MemoryStream

LastSeen = Callable[[str], Memory | None]

PLACE_KEYS = senses("see spot home house around right moment")
_LOOK_BACK = 200
_RECENTLY = timedelta(hours=2)
# People say where they are off to a little before they go.
_ON_THE_WAY_OUT = timedelta(minutes=30)
_LONGEST_ABSENCE = timedelta(days=14)
_GOES = (
    r"(?:'s| is| has| will be| will| was)?(?: just| now| still| probably| not|n't)?"
    r" (?:(?:go|going|gone|went|off|head\w+|popp\w+|nipp\w+|leav\w+|left|driv\w+|walk\w+|stay\w*|work\w*"
    r"|taking \w+ \w+)(?: out| off| over| round| down| up)? (?:to|for|at|with|in|out|\w+ing)"
    r"|at|in|out|away|upstairs|downstairs|visiting)\b"
)


def asks_where_someone_is(question: Question, rooms: Iterable[str]) -> bool:
    if len(question.people) != 1 or question.topic is not None or "'s" in question.text:
        return False
    if not question.keys <= PLACE_KEYS | senses(" ".join(rooms)) or re.search(
        r"\b(?:going|will|coming)\b", question.text
    ):
        return False
    if question.word == "when":
        return bool(re.search(r"\bseen?\b", question.text))
    is_closed = not question.word and re.search(r"\b(?:seen?|home|in|out|around|here|there)\b", question.text)
    return (question.word == "where" and not re.search("tomorrow|next|usual|normal", question.text)) or bool(is_closed)


def whereabouts(stream: MemoryStream, person: str, seen: Memory | None, asking: Asking) -> Reply:
    """The last sighting, and the newest word of where they have gone, unless they have been seen since."""
    since = seen.last_time - _ON_THE_WAY_OUT if seen else asking.now - _LONGEST_ABSENCE
    goes = re.compile(rf"\b{re.escape(person)}{_GOES}", re.IGNORECASE)
    word = [
        memory
        for memory in stream.latest(asking.audience, [Source.TOLD, Source.GIVEN], _LOOK_BACK)
        if memory.time <= asking.now and goes.search(in_third_person(memory)) and _is_for_now(memory, since, asking.now)
    ][:1]
    sentences = [retold(memory, asking.asker, asking.now) for memory in word]
    if seen:
        who = "you" if person == asking.asker else person
        sentences.insert(0, f"I last saw {who} in the {seen.room} {moment_phrase(seen.last_time, asking.now)}.")
    if not sentences:
        return refusal(f"I don't know. I haven't seen {person}.")
    return Reply(" ".join(sentences), tuple(memory.id for memory in (seen, *word) if memory))


def recent_sightings(people: Iterable[str], last_seen: LastSeen, now: datetime) -> list[Memory]:
    return [seen for seen in map(last_seen, people) if seen and now - seen.last_time < _RECENTLY]


def sightings_reply(stays: Sequence[Memory], asking: Asking) -> Reply:
    parts = [
        f"{'you' if seen.subject == asking.asker else seen.subject} in the {seen.room} "
        f"{moment_phrase(seen.last_time, asking.now)}"
        for seen in stays
    ]
    if not parts:
        return refusal("I don't know. I haven't seen anyone lately.")
    return Reply(f"I saw {listed(parts)}.", tuple(seen.id for seen in stays))


def _is_for_now(memory: Memory, since: datetime, now: datetime) -> bool:
    days = cues.weekdays_meant(memory.text, memory.time.date())
    if now.weekday() in days and now - memory.time < timedelta(days=7):
        return True
    is_for_later = re.search(rf"\b(?:next|in (?:{cues.MONTHS}))\b", memory.text, re.IGNORECASE) or days
    return memory.time >= since and (not is_for_later or bool(re.search(r"\b(?:until|till|back)\b", memory.text)))
