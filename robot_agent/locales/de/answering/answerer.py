"""Answers German questions from a memory, by choosing what kind of answer each one wants."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from datetime import timedelta
from functools import partial

from robot_agent.dialogue.answers import Asking, Gist, LastSeen
from robot_agent.dialogue.language import Language
from robot_agent.dialogue.reply import Reply, refusal
from robot_agent.locales.de.answering.finding import Account, Finding, accounts_for
from robot_agent.locales.de.answering.question import Question, read_question
from robot_agent.locales.de.stemming import stems
from robot_agent.locales.de.wording.nouns import STATES, Nouns
from robot_agent.locales.de.wording.sentences import NEGATIONS
from robot_agent.memory.record import Memory, Source
from robot_agent.memory.retrieval import likest
from robot_agent.memory.stream import MemoryStream
from robot_agent.memory.words import has_any, whole_name, words
from robot_agent.people.routines import Routine

# What a question of each intent may name without being about something else.
_OWN_KEYS = {
    "ask.time": stems("spät Uhrzeit Zeit genau"),
    "ask.date": stems("Wochentag wievielte Jahr Monat"),
}
_STATE_KEYS = stems(" ".join(word for each in STATES.values() for word in each)) | stems("läuft brennt Zustand")
_PLACE_KEYS = stems("gesehen sehen Hause daheim weg Moment")
_ROOM_KEYS = _PLACE_KEYS | stems("frei besetzt leer drin")
_RECENTLY, _NEWS_FOR = timedelta(hours=2), timedelta(days=7)
_LOOK_BACK, _MOST_NEWS, _MOST_HABITS, _LONGEST_SUBJECT_WORDS = 200, 3, 3, 4
_TO_THEIR_TASTE = 0.45


@dataclass
class GermanAnswerer:
    language: Language
    nouns: Nouns
    stream: MemoryStream
    routines: Iterable[Routine]
    people: Collection[str]
    last_seen: LastSeen | None

    def gist(self, text: str, asking: Asking, thing_words: Sequence[str] = (), room: str | None = None) -> Gist:
        question = self._read(text, asking)
        keys, word, is_impersonal = question.keys, question.word, not question.people
        is_to_the_robot = self.language.grammar.has_second_person(text)
        is_of_thing = bool(thing_words) and keys <= _STATE_KEYS | stems(" ".join(thing_words))
        is_of_room = room is not None and len(keys - _ROOM_KEYS - stems(self.nouns.of(room).name)) == 0
        own_keys = _OWN_KEYS.get(asking.intent)
        return Gist(
            strays=bool(keys - own_keys or question.people)
            if own_keys
            else not is_to_the_robot and bool(question.people),
            is_of_household=not is_impersonal or asking.intent == "ask.news",
            is_personal=is_to_the_robot and is_impersonal and not question.has("weißt", "wissen", "gesehen"),
            sought=question.people[0] if _asks_where_someone_is(question, asking) else None,
            sought_thing=" ".join(each for each in words(text) if stems(each) & keys) if word == "where" else "",
            asks_state=is_impersonal and is_of_thing and word in ("", "what"),
            asks_how_it_looks=is_impersonal and len(self.language.grammar.unleading(question.text)) > 1,
            asks_occupancy=is_impersonal and is_of_room and word in ("", "who"),
        )

    def find(self, text: str, asking: Asking) -> Finding:
        question, quote = self._read(text, asking), partial(self._quote, asking)
        unknown = refusal(self._say(asking, "questions.unknown"))
        if reply := self._of_people(question, asking) if asking.is_among_trusted and words(text) else None:
            return Finding(question, reply, unknown, quote)
        answers, near = accounts_for(self.stream, question, asking) if words(text) else ([], [])
        return Finding(question, quote(answers) if answers else unknown, unknown, quote, near)

    def suggest(self, offer: str, people: Sequence[str], asking: Asking) -> Reply:
        for memory, likeness in likest(self.stream, offer, asking.audience, asking.now, 8, (Source.TOLD,)):
            is_anothers = memory.speaker in people and memory.speaker != asking.asker
            if is_anothers and likeness >= _TO_THEIR_TASTE and not has_any(memory.text, *NEGATIONS, "hasse"):
                return Reply(
                    self._say(asking, "questions.guess", person=memory.speaker, reasons=[memory]), (memory.id,)
                )
        return refusal(self._say(asking, "questions.no_guess"))

    def sightings(self, room: str | None, asking: Asking) -> Reply:
        latest = filter(None, (self._seen(name, asking) for name in self._names))
        stays = [seen for seen in latest if room in (None, seen.room) and asking.now - seen.last_time < _RECENTLY]
        if not stays:
            return refusal(self._say(asking, "questions.nobody_seen"))
        parts = [self._say(asking, "questions.sighting", seen=seen) for seen in stays]
        return Reply(self._say(asking, "questions.seen", sightings=parts), tuple(seen.id for seen in stays))

    def asked_again(self, last: str, subject: str, asking: Asking) -> str | None:
        if not 0 < len(words(subject)) <= _LONGEST_SUBJECT_WORDS:
            return None
        question, other = (read_question(each, None, self._names) for each in (last, subject))
        if question.people and other.people and not other.keys:
            return whole_name(question.people[0], "(s?)").sub(lambda old: other.people[0] + old[1], question.text)
        return {"where": f"Wo ist {subject}?", "when": f"Wann ist {subject}?"}.get(question.word)

    @property
    def _names(self) -> list[str]:
        return list(dict.fromkeys([*self.people, *self.stream.people()]))

    def _read(self, text: str, asking: Asking) -> Question:
        for alias, person in asking.aliases.items():
            text = whole_name(alias).sub(person.replace("\\", ""), text)
        return read_question(text, asking.asker, self._names)

    def _say(self, asking: Asking, key: str, /, **values: object) -> str:
        return self.language.to(asking.asker).say(key, listener=asking.asker, now=asking.now, **values)

    def _quote(self, asking: Asking, accounts: Sequence[Account]) -> Reply:
        memories = list(dict.fromkeys(memory for each in accounts for memory in each.memories))
        text = " ".join(self._say(asking, "resident.opinion", memory=each) for each in memories)
        return Reply(text, tuple(each.id for each in reversed(memories)))

    def _of_people(self, question: Question, asking: Asking) -> Reply | None:
        """For questions that no one memory answers: where people are, their habits, and their news."""
        if asking.intent == "ask.routine" and (habits := [e for e in self.routines if e.person in question.people]):
            told = self._say(asking, "questions.habits", routines=habits[:_MOST_HABITS])
            return Reply(told, tuple(each.record_id for each in habits[:_MOST_HABITS] if each.record_id))
        if _asks_where_someone_is(question, asking):
            if (seen := self._seen(question.people[0], asking)) is None:
                return refusal(self._say(asking, "questions.not_seen", person=question.people[0]))
            return Reply(self._say(asking, "questions.last_seen", seen=seen), (seen.id,))
        if not question.people and question.keys <= _PLACE_KEYS and question.has("wer ist", "ist jemand"):
            return self.sightings(None, asking)
        if asking.intent == "ask.news" and not (question.people or question.keys - stems("verpasst passiert los Haus")):
            told_lately = self.stream.latest(asking.audience, [Source.TOLD], _LOOK_BACK, since=asking.now - _NEWS_FOR)
            news = [each for each in told_lately if each.speaker != asking.asker and not each.superseded_by]
            return self._quote(asking, [Account(each) for each in news[:_MOST_NEWS][::-1]]) if news else None
        return None

    def _seen(self, person: str, asking: Asking) -> Memory | None:
        if self.last_seen:
            return self.last_seen(person)
        sightings = self.stream.latest(asking.audience, [Source.SEEN], _LOOK_BACK, subject=person)
        return next((seen for seen in sightings if seen.time <= asking.now), None)


def _asks_where_someone_is(question: Question, asking: Asking) -> bool:
    if len(question.people) != 1 or question.owners or question.people == (asking.asker,):
        return False
    is_of_presence = question.word in ("", "when") and question.has("gesehen", "hause", "daheim", "da")
    return question.keys <= _PLACE_KEYS and (question.word == "where" or is_of_presence)
