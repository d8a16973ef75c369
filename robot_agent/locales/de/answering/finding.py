"""Finds the memories that answer a question. They must have all its key words, or the language model's word for it."""

import re
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass

from robot_agent.dialogue.answers import Asking
from robot_agent.dialogue.reply import Reply
from robot_agent.locales.de.answering.question import Question, speaks_of_self
from robot_agent.locales.de.reading.numbers import in_digits
from robot_agent.locales.de.reading.times import find_when
from robot_agent.locales.de.reading.tongue import TONGUE
from robot_agent.locales.de.stemming import stems
from robot_agent.locales.de.wording.sentences import CALLED_OFF, NEGATIONS, stated
from robot_agent.memory.record import Memory, Source
from robot_agent.memory.retrieval import newest, search
from robot_agent.memory.stream import MemoryStream
from robot_agent.memory.words import has_any, whole_name, words

_EVIDENCE = (Source.TOLD, Source.GIVEN, Source.INFERRED)
_SEARCHED, _NEWEST, _RECENT, _MOST_TOLD, _MOST_NOTES = 40, 5, 40, 3, 2
_LONGEST_HISTORY = 20
# As near in meaning as this, a memory that lacks a key word is shown to the language model.
_AKIN = 0.45
_PLACE = re.compile(
    r"\b(?:in|im|ins|auf|an|am|unter|hinter|neben|bei|beim|zum|zur|nach|vor|oben|unten|draußen)\b", re.I
)
_POSSESSED = re.compile(r"[Mm]eine? (?:[a-zäöüß]+ )?(\w+)")


@dataclass(frozen=True)
class Account:
    """`before` is what its "er" or "sie" comes from, or what it puts right."""

    memory: Memory
    before: Memory | None = None

    @property
    def text(self) -> str:
        return f"{self.before.text} {self.memory.text}" if self.before else self.memory.text

    @property
    def memories(self) -> list[Memory]:
        """Those to tell. What has been put right is not told again."""
        return [*([self.before] if self.before and not self.before.superseded_by else []), self.memory]


@dataclass(frozen=True)
class Finding:
    """`near` are accounts that a language model might see to be the answer. They are quoted, never worded by it."""

    question: Question
    reply: Reply
    unknown: Reply
    quote: Callable[[Sequence[Account]], Reply]
    near: Sequence[Account] = ()
    in_doubt: None = None

    @property
    def plain_question(self) -> str:
        return self.question.text

    @property
    def notes(self) -> list[str]:
        return [f"{each.memory.speaker or ''}: {each.text}".removeprefix(": ") for each in self.near]

    def checked(self, claim: str, cited: Collection[int]) -> Reply:
        given = [each for number, each in enumerate(self.near, 1) if number in cited]
        return self.quote(given[:1]) if given else self.reply

    def unmatched(self, reply: Reply) -> tuple[str, str] | None:
        note = " ".join(each.text for each in self.near if each.memory.id in reply.evidence)
        lacking = self.question.keys - stems(note)
        return " ".join(word.strip("?,") for word in self.question.text.split() if stems(word) & lacking), note


def accounts_for(stream: MemoryStream, question: Question, asking: Asking) -> tuple[list[Account], list[Account]]:
    """Those that answer, oldest first, and those that are only near, nearest first."""
    if question.refers_back:
        found = [each for each in asking.focus if each.source in _EVIDENCE]
    else:
        hits = search(stream, question.text, asking.audience, asking.now, k=_SEARCHED, sources=_EVIDENCE)
        wanted = [[word] for word in words(question.text) if stems(word) & question.keys]
        found = [hit.memory for hit in hits] + newest(stream, wanted, asking.audience, _NEWEST)
    # What goes on from one of them has few of its words.
    ids = {each.id for each in found}
    found += [each for each in stream.latest(asking.audience, [Source.TOLD], _RECENT) if ids.intersection(each.shown)]
    standing = {each.memory.id: each for memory in found if (each := _as_it_stands(stream, memory, asking))}
    fitting = [
        each for each in standing.values() if _is_theirs(each, question) and _has_the_kind(each, question, asking)
    ]
    answers = [each for each in fitting if question.keys <= stems(each.text)]
    answers = [each for each in answers if each.memory.source is not Source.INFERRED] or answers
    answers.sort(key=lambda each: (each.memory.last_time, each.memory.id))
    if answers:
        wants_several = question.word in ("what", "who") and (question.has("alles", "welche") or not question.keys)
        return answers[-(_MOST_TOLD if wants_several else 1) :], []
    vector = stream.embedder.embed(question.text)
    likeness = {each: float(stream.embedder.embed(each.text) @ vector) for each in fitting}
    near = sorted((each for each in fitting if likeness[each] >= _AKIN), key=lambda each: -likeness[each])
    return [], near[:_MOST_NOTES]


def _as_it_stands(stream: MemoryStream, memory: Memory, asking: Asking) -> Account | None:
    """None if it was withdrawn, or is no statement that the audience may hear."""

    def audible(memory_id: int | None) -> Memory | None:
        other = stream.get(memory_id)
        return other if other and other.time <= asking.now and asking.audience.may_hear(other) else None

    if not audible(memory.id) or (memory.source is Source.SEEN and memory.subject):
        return None
    first = memory
    for _ in range(_LONGEST_HISTORY):
        if (later := audible(memory.superseded_by)) is None:
            break
        if later.id == memory.id:
            return None
        memory = later
    before = first if memory is not first else next(filter(None, map(audible, memory.shown)), None)
    leans = memory is not first or TONGUE.refers_back(memory.text) or (before and before.source is Source.DID)
    return Account(memory, before if leans and memory.source is Source.TOLD else None)


def _is_theirs(account: Account, question: Question) -> bool:
    """Whether it is about each person who is asked about, and not about what is theirs or another's instead."""
    text, speaker = stated(account.text), account.memory.speaker
    possessed = _POSSESSED.match(text)
    for name in question.people:
        if whole_name(name, "(?:s|'s?)?").search(text):
            continue
        if name == speaker:
            # "Meine Schwester wohnt in Kassel" does not say where its speaker lives.
            if possessed and question.keys and not stems(possessed[1]) & question.keys:
                return False
        elif name not in question.owners or question.word != "where" or speaks_of_self(text) or _has_an_owner(text):
            return False
    return True


def _has_an_owner(text: str) -> bool:
    return re.search(r"(?<!\w)(?!Das )[A-ZÄÖÜ]\w+(?:s|') [A-ZÄÖÜ]|\bvon [A-ZÄÖÜ]", text) is not None


def _has_the_kind(account: Account, question: Question, asking: Asking) -> bool:
    """Whether it holds the kind of answer that is asked for, or says that there is none now."""
    text = account.memory.text
    is_undone = has_any(text, *NEGATIONS) or CALLED_OFF.search(text) is not None
    match question.word:
        case "when":
            return is_undone or bool(find_when(text, asking.now)[0] or re.search(r"\b(?:19|20)\d\d\b", text))
        case "where":
            return _PLACE.search(text) is not None
        case "amount":
            return any(map(str.isdigit, in_digits(text)))
        case "who":
            return bool(stems(text) - question.keys) or speaks_of_self(text)
    return not question.word or is_undone or bool(stems(text) - question.keys)
