"""Answers English questions from a memory, by choosing what kind of answer each one wants."""

import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass

from robot_agent.dialogue.answers import Asking, Gist, LastSeen
from robot_agent.dialogue.reply import Reply
from robot_agent.locales.en.answering import acquaintance, cues, whereabouts
from robot_agent.locales.en.answering.finding import UNKNOWN, Finding, find
from robot_agent.locales.en.answering.question import Question, read_question
from robot_agent.locales.en.answering.senses import senses, things, with_name_for
from robot_agent.locales.en.times import find_when
from robot_agent.locales.en.wording.pronouns import named, named_in_third_person, turned
from robot_agent.locales.en.wording.sentences import AUXILIARIES, WH_WORDS
from robot_agent.locales.en.wording.states import state_asked
from robot_agent.memory.record import Memory, Source
from robot_agent.memory.stream import MemoryStream
from robot_agent.memory.words import whole_name, words
from robot_agent.people.routines import Routine

# What a question of each intent may name without being about something else.
_OWN_KEYS = {
    "ask.time": senses("clock current exact right correct moment"),
    "ask.date": senses("calendar current"),
    "ask.battery": senses("battery charge power level status"),
    "ask.plan": senses("plan schedule agenda"),
    "ask.source": senses("source information idea evidence proof eye basis"),
}
_ROOM_KEYS = whereabouts.PLACE_KEYS | senses("free occupied empty busy use")
_STATE_KEYS = senses("running turned switched state")
_NEWS_KEYS = senses("new news latest busy miss catch nowadays moment life getting along away feel alright right")
_GOINGS_ON = ("up to", "doing", "been", "going on", "okay", "ok")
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
_LONGEST_SUBJECT_WORDS = 4


@dataclass
class EnglishAnswerer:
    """`people` are known besides those in the memory. `rooms` and `last_seen` come from a robot's live picture."""

    stream: MemoryStream
    routines: Iterable[Routine] = ()
    people: Collection[str] = ()
    rooms: Collection[str] = ()
    last_seen: LastSeen | None = None

    def gist(self, text: str, asking: Asking, thing_words: Sequence[str] = (), room: str | None = None) -> Gist:
        question = self._questions(text, asking)[0]
        is_impersonal, word = not question.people, question.word
        is_of_thing = bool(thing_words) and question.keys <= _STATE_KEYS | senses(" ".join(thing_words))
        is_of_room = room is not None and question.keys <= _ROOM_KEYS | senses(room) and not question.refers_back
        is_of_its_doings = question.asks_what_was_done and question.has("you")
        return Gist(
            strays=self._strays(question, asking),
            is_of_household=bool(question.people or question.topic),
            is_personal=question.has("you", "your") and not (question.people or question.topic or question.has("the")),
            sought=question.people[0] if self._asks_where(question, asking) else None,
            sought_thing=whereabouts.thing_sought(question),
            asks_how_it_looks=is_impersonal and state_asked(question.text) is not None,
            asks_state=is_impersonal and is_of_thing and word in ("", "what", "how"),
            asks_occupancy=is_impersonal and is_of_room and word in ("", "who") and not is_of_its_doings,
        )

    def find(self, text: str, asking: Asking) -> Finding:
        findings = []
        for question in self._questions(text, asking):
            findings.append(self._found(question, asking) if words(text) else Finding(question, asking, UNKNOWN))
            if not findings[-1].reply.declined:
                return findings[-1]
        return max(findings, key=lambda each: bool(each.reply.evidence))

    def suggest(self, offer: str, people: Sequence[str], asking: Asking) -> Reply:
        return acquaintance.suggestion(self.stream, offer, people, asking)

    def sightings(self, room: str, asking: Asking) -> Reply:
        return whereabouts.sightings([seen for seen in self._last_sightings(asking) if seen.room == room], asking)

    def asked_again(self, last: str, subject: str, asking: Asking) -> str | None:
        said = words(subject)
        if not 0 < len(said) <= _LONGEST_SUBJECT_WORDS or said[0] in f"{WH_WORDS}|{AUXILIARIES}".split("|"):
            return None
        question = read_question(last, None, self._names)
        when, rest = find_when(subject, asking.now)
        if when.dates() and not senses(rest):
            return f"{find_when(question.text.rstrip('?'), asking.now)[1]} {subject}?"
        other = read_question(subject, None, self._names)
        if other.people and not other.keys:
            old, new = (question.people[0], other.people[0]) if question.people else ("my", f"{other.people[0]}'s")
            again, count = whole_name(old).subn(lambda _: new, question.text, count=1)
            if count:
                return again
        room = next((each for each in self.rooms if senses(each) == other.keys), None)
        before = next((each for each in self.rooms if senses(each) <= question.keys), None)
        if room and before:
            return whole_name(before).sub(lambda _: room, question.text)
        opening, verb, *rest_of_it = [*question.text.rstrip("?").split(), "", ""]
        if question.word in ("when", "where"):
            return f"{question.word} is {subject}?"
        if verb in ("is", "are") and question.word == "what":
            return f"{opening} {verb} {subject}?"
        # "Is the oven off?" keeps its last word.
        return f"{opening} {subject} {rest_of_it[-3]}?" if opening in ("Is", "Are") and len(rest_of_it) > 3 else None

    @property
    def _names(self) -> list[str]:
        return list(dict.fromkeys([*self.people, *self.stream.people()]))

    def _questions(self, text: str, asking: Asking) -> list[Question]:
        """The ways to take `text`, in the order to try them: "my mum" may be known by her name, or only as that."""
        names = self._names
        question = read_question(text, asking.asker, names)
        if asking.addressee and question.topic is None and question.has("you", "your"):
            return [read_question(named(turned(question.text, to_speaker=False), asking.addressee), None, names)]
        renamed = text
        for alias, person in asking.aliases.items():
            renamed = with_name_for(alias, person, renamed)
        # Any other question about "him" is about whoever the last memory spoke of.
        is_of_doings = asking.intent in ("ask.routine", "ask.news") or question.has("where", "see", "seen", "tell")
        if asking.last_person and is_of_doings and set(question.people) <= {asking.asker}:
            renamed = named_in_third_person(renamed, asking.last_person)
        return [question] if renamed == text else [read_question(renamed, asking.asker, names), question]

    def _strays(self, question: Question, asking: Asking) -> bool:
        intent, others = asking.intent, set(question.people) - {asking.asker}
        if intent not in ("ask.time", "ask.date", "ask.source") and question.has("you", "your", "yourself"):
            return bool(others) and intent != "ask.doing"
        # In "My watch has stopped, what time is it?" only the last clause asks.
        clause = cues.TIME.sub("", question.text.rpartition(", ")[2])
        matter = question.keys & (things(clause) | senses(" ".join(cues.NAME.findall(clause))))
        if matter - _OWN_KEYS.get(intent, frozenset()):
            return True
        if intent == "ask.source":
            return False
        is_of_asker = bool(question.people) and intent in ("ask.plan", "ask.doing", "ask.self")
        return bool(others) or is_of_asker or question.word == "where"

    def _asks_where(self, question: Question, asking: Asking) -> bool:
        return asking.intent != "ask.routine" and whereabouts.asks_where_someone_is(question, self.rooms)

    def _found(self, question: Question, asking: Asking) -> Finding:
        if not asking.is_among_trusted:
            return find(self.stream, question, asking)
        if (reply := self._of_a_person(question, asking)) and not reply.declined:
            return Finding(question, asking, reply)
        is_of_habits = asking.intent == "ask.routine" or (question.word == "when" and question.has("does"))
        finding = find(self.stream, question, asking)
        is_surmised = all(each.source is Source.INFERRED for each in self.stream.get_many(finding.reply.evidence))
        if not (finding.reply.declined or is_surmised):
            return finding
        if question.people and is_of_habits:
            reply = acquaintance.habits(question, self.routines, asking)
        elif question.people and question.word == "what" and question.keys and question.keys <= _OCCUPATION_KEYS:
            reply = None if question.kind else acquaintance.news(self.stream, question, asking)
        return Finding(question, asking, reply) if reply and not reply.declined else finding

    def _of_a_person(self, question: Question, asking: Asking) -> Reply | None:
        """For questions that no one memory answers: where people are, what they are like, and their news."""
        if question.people and self._asks_where(question, asking):
            person = question.people[0]
            return whereabouts.whereabouts(self.stream, person, self._seen(person, asking), asking)
        if whereabouts.asks_who_is_home(question):
            return whereabouts.sightings(self._last_sightings(asking), asking)
        if _asks_about_character(question):
            return acquaintance.character(self.stream, question, self.routines, asking)
        about = question.keys | question.kind
        if about - senses("ask") and about <= _SECRET_KEYS and question.people == (asking.asker,):
            return acquaintance.confided(self.stream, asking)
        return acquaintance.news(self.stream, question, asking) if _asks_for_news(question, asking) else None

    def _last_sightings(self, asking: Asking) -> list[Memory]:
        return [seen for name in self._names if (seen := self._seen(name, asking))]

    def _seen(self, person: str, asking: Asking) -> Memory | None:
        if self.last_seen:
            return self.last_seen(person)
        sightings = self.stream.latest(asking.audience, [Source.SEEN], 200, subject=person)
        return next((seen for seen in sightings if seen.time <= asking.now), None)


def _asks_about_character(question: Question) -> bool:
    if not question.people or question.word not in ("what", "how", "") or question.teller:
        return False
    about = question.keys | question.kind
    if question.word == "what" and question.has("should", "could", "shall", "would") and about <= _GIFT_KEYS:
        return bool(about)
    is_open = question.word or question.has("any", "anything", "describe")
    return len(question.people) == 1 and about <= _CHARACTER_KEYS and bool(is_open and _CHARACTER.search(question.text))


def _asks_for_news(question: Question, asking: Asking) -> bool:
    # The "will" of "her will" is no key word, yet it is a topic.
    is_of_a_thing = not question.keys and len(words(cues.DAY_WORDS.sub("", question.topic or ""))) > len(
        words(" and ".join(question.people))
    )
    if not question.keys <= _NEWS_KEYS or question.kind or question.refers_back or is_of_a_thing:
        return False
    if question.topic is not None or (asking.intent == "ask.acquainted" and question.people):
        return True
    is_open = asking.intent == "ask.news" or question.keys or question.has(*_GOINGS_ON)
    return bool(is_open) and question.word in ("what", "how", "") and "'s" not in question.text
