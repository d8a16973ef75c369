"""Everything that a memory file alone can answer, for the robot and for `robot-agent ask` alike."""

import re
from collections.abc import Collection, Iterable

from robot_agent.locales.en.answering import acquaintance, whereabouts
from robot_agent.locales.en.answering.answering import Answering
from robot_agent.locales.en.answering.finding import Asking, Finding
from robot_agent.locales.en.answering.question import Question
from robot_agent.locales.en.answering.senses import senses
from robot_agent.memory.record import Memory, Source
from robot_agent.memory.stream import MemoryStream
from robot_agent.people.routines import Routine

_HABITUAL = re.compile(r"\b(?:usual\w*|normal\w*|general\w*|typical\w*|tends? to|routine|most days|habit\w*)\b", re.I)
_NEWS_KEYS = senses("new news latest busy miss catch nowadays moment life getting along away feel alright right")
_OCCUPATION_KEYS = senses("work mind")
_CHARACTER_KEYS = senses(
    """
    interest care like hobby keen passionate passion matter free spare fun notice observe think make impression opinion
    person describe learn figure work personality important favourite pastime main really talk seem happy spend
    """
)
_CHARACTER = re.compile(
    r"\b(?:interest|care|like|love|enjoy|hobb|pastime|keen|passion|matters|fun|into|notic|observ|think (?:of|about)"
    r"|make of|impression|opinion|person|describe|learn|(?:figured|worked) out|important|talks? about|spend)",
    re.IGNORECASE,
)
_GIFT_KEYS = senses("birthday christmas present gift buy good idea like give")
_SECRET_KEYS = senses("secret confidence confide private ask quiet")


class Recollection:
    """`last_seen` and `rooms` come from the robot's live picture, where there is one."""

    def __init__(
        self,
        stream: MemoryStream,
        routines: Iterable[Routine],
        last_seen: whereabouts.LastSeen | None = None,
        rooms: Collection[str] = (),
    ) -> None:
        self._stream, self._routines, self._last_seen, self._rooms = stream, routines, last_seen, rooms
        self._answering = Answering(stream)

    def find(self, question: Question, asking: Asking) -> Finding:
        if not all(listener.trusted for listener in asking.audience.listeners):
            return self._answering.find(question, asking)
        person = next(iter(question.people), None)
        is_habitual = person and _HABITUAL.search(question.text)
        if person and not is_habitual and whereabouts.asks_where_someone_is(question, self._rooms):
            reply = whereabouts.whereabouts(self._stream, person, self._seen(person, asking), asking)
            if not reply.declined:
                return Finding(reply)
        if _asks_who_is_home(question):
            stays = whereabouts.recent_sightings(
                self._stream.people(), lambda name: self._seen(name, asking), asking.now
            )
            return Finding(whereabouts.sightings_reply(stays, asking))
        if _asks_about_character(question):
            return Finding(acquaintance.character(self._stream, question, self._routines, asking))
        about = question.keys | question.kind
        if about - senses("ask") and about <= _SECRET_KEYS and question.people == (asking.asker,):
            return Finding(acquaintance.confided(self._stream, asking))
        if _asks_for_news(question):
            return Finding(acquaintance.news(self._stream, question, asking))
        finding = self._answering.find(question, asking)
        if not finding.reply.declined or not person:
            return finding
        if is_habitual or re.match(r"(?:when|what time) does\b", question.text, re.IGNORECASE):
            habits = acquaintance.habits(question, self._routines, asking)
            return Finding(habits) if habits else finding
        if question.word == "what" and question.keys and question.keys <= _OCCUPATION_KEYS and not question.kind:
            return Finding(acquaintance.news(self._stream, question, asking))
        return finding

    def _seen(self, person: str, asking: Asking) -> Memory | None:
        if self._last_seen:
            return self._last_seen(person)
        sightings = self._stream.latest(asking.audience, [Source.SEEN], 200, subject=person)
        return next((seen for seen in sightings if seen.time <= asking.now), None)


def _asks_who_is_home(question: Question) -> bool:
    asks = re.match(r"(?:who (?:else )?is|is any(?:one|body)|who have you|who did you)\b", question.text, re.IGNORECASE)
    where = re.search(r"\b(?:home|house|in|here|around|seen?)\b", question.text)
    return bool(asks and where) and not question.people and question.keys <= whereabouts.PLACE_KEYS


def _asks_about_character(question: Question) -> bool:
    if not question.people or question.word not in ("what", "how", "") or question.teller:
        return False
    about = question.keys | question.kind
    if re.match(r"what (?:\w+ )?(?:should|could|shall|would)\b", question.text, re.I) and about <= _GIFT_KEYS:
        return bool(about)
    is_open = question.word or re.search(r"\b(?:any\w*|describe)\b", question.text, re.IGNORECASE)
    return len(question.people) == 1 and about <= _CHARACTER_KEYS and bool(is_open and _CHARACTER.search(question.text))


def _asks_for_news(question: Question) -> bool:
    if not question.keys <= _NEWS_KEYS or question.kind or question.refers_back:
        return False
    if question.topic is not None:
        return True
    is_open = re.search(
        r"\b(?:up to|doing|been|going on|happen\w*|getting on|okay|ok|how is \w+\?)", question.text, re.I
    )
    return bool(is_open or question.keys) and question.word in ("what", "how", "") and "'s" not in question.text
