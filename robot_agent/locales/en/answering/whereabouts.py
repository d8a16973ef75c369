"""Where people are: from the robot's own sightings, and from what it has been told since."""

import re
from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta

from robot_agent.dialogue.answers import Asking
from robot_agent.dialogue.reply import Reply, refusal
from robot_agent.locales.en.answering import cues
from robot_agent.locales.en.answering.question import Question
from robot_agent.locales.en.answering.senses import sense, senses
from robot_agent.locales.en.phrases import say
from robot_agent.locales.en.wording.retelling import in_third_person, retold
from robot_agent.memory.record import Memory, Source
from robot_agent.memory.stream import MemoryStream
from robot_agent.memory.words import has_any, mentions, words

PLACE_KEYS = senses("see spot home house around right moment")
_IN_SIGHT = ("see", "seen", "home", "in", "around", "here")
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
    named = " ".join(room for room in rooms if question.word != "where" or mentions(question.text, room))
    if not question.keys <= PLACE_KEYS | senses(named) or question.has("going", "coming", "where will"):
        return False
    if question.word == "where":
        return not question.has("tomorrow", "next", "usually", "normally")
    if question.word == "when":
        return question.has("see", "seen")
    return not question.word and question.has(*_IN_SIGHT, "out", "there")


def thing_sought(question: Question) -> str:
    """The words of a question for a thing's present place, less any owner's name and the asking itself."""
    is_present = question.word == "where" and not question.has("buy", "bought", "get", "from", "usually", "should")
    is_of_seeing = question.word in ("", "when") and question.has("see", "seen")
    unowned = " ".join(word for word in question.text.split() if not word.endswith("'s"))
    named = [word for word in words(unowned) if sense(word) in question.keys - PLACE_KEYS]
    return " ".join(named) if is_present or is_of_seeing else ""


def asks_who_is_home(question: Question) -> bool:
    asks_who = question.word == "who" and question.has("is", "you")
    asks = asks_who or question.text.startswith(("Is anyone", "Is anybody"))
    return asks and question.has(*_IN_SIGHT, "house") and not question.people and question.keys <= PLACE_KEYS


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
        sentences.insert(0, say("questions.last_seen", seen=seen, listener=asking.asker, now=asking.now))
    if not sentences:
        return refusal(say("questions.not_seen", person=person))
    return Reply(" ".join(sentences), tuple(memory.id for memory in (seen, *word) if memory))


def sightings(latest: Sequence[Memory], asking: Asking) -> Reply:
    """Those of people's last sightings that are recent."""
    stays = [seen for seen in latest if asking.now - seen.last_time < _RECENTLY]
    if not stays:
        return refusal(say("questions.nobody_seen"))
    parts = [say("questions.sighting", seen=seen, listener=asking.asker, now=asking.now) for seen in stays]
    return Reply(say("questions.seen", sightings=parts), tuple(seen.id for seen in stays))


def _is_for_now(memory: Memory, since: datetime, now: datetime) -> bool:
    days = cues.weekdays_meant(memory.text, memory.time.date())
    if now.weekday() in days and now - memory.time < timedelta(days=7):
        return True
    is_for_later = re.search(rf"\b(?:next|in (?:{cues.MONTHS}))\b", memory.text, re.IGNORECASE) or days
    return memory.time >= since and (not is_for_later or has_any(memory.text, "until", "till", "back"))
