"""Finds the memories that answer a question. Search proposes them, and the reader judges each."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from datetime import datetime

from robot_agent.dialogue.answers import Asking
from robot_agent.dialogue.reply import Reply
from robot_agent.locales.de.answering import READER_ADAPTER
from robot_agent.locales.de.answering.question import Question, speaks_of_self
from robot_agent.locales.de.lexicon import LEXICON
from robot_agent.locales.de.reading.tongue import TONGUE
from robot_agent.locales.de.stemming import stems
from robot_agent.locales.reader import Passage, Want, as_said, shared_reader
from robot_agent.memory.record import Memory, Source
from robot_agent.memory.retrieval import newest, search
from robot_agent.memory.stream import MemoryStream
from robot_agent.memory.words import whole_name, words
from robot_agent.models.embedder import Embedder

_EVIDENCE = (Source.TOLD, Source.GIVEN, Source.INFERRED)
_SEARCHED, _NEWEST, _RECENT, _MOST_TOLD, _MOST_NOTES = 40, 5, 40, 3, 2
_LONGEST_HISTORY = 20
# A reading costs some 10 ms.
_READ = 12
# Added to the reader's log-odds. Above `_MAY_ANSWER`, the language model may yet see an answer.
_FOR_ALL_KEYS, _FOR_OTHER_WORDS, _FOR_THE_UNLIKE, _MAY_ANSWER = 6.0, -2.0, -7.0, -14.0
_ALIKE, _AS_SURE = 0.3, 4.0


@dataclass(frozen=True)
class Account:
    """`before` is what its "er" or "sie" comes from, or what it puts right."""

    memory: Memory
    before: Memory | None = None

    @property
    def text(self) -> str:
        return f"{self.before.text} {self.memory.text}" if self.before else self.memory.text

    @property
    def passage(self) -> Passage:
        context = as_said(self.before.speaker, self.before.text) if self.before else ""
        return Passage(as_said(self.memory.speaker, self.memory.text), context)

    @property
    def order(self) -> tuple[datetime, int]:
        return self.memory.last_time, self.memory.id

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
        return [as_said(each.memory.speaker, each.text) for each in self.near]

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
    theirs = [each for each in standing.values() if _is_theirs(each, question)]
    worded = sorted((each for each in theirs if question.keys <= stems(each.text)), key=lambda each: each.order)
    put, reader = as_said(asking.asker, question.text), shared_reader(READER_ADAPTER)
    read = {each: reader.answer(put, each.passage) for each in [*theirs[:_READ], *worded[-_NEWEST:]]}
    odds = {each: answer.margin + _for_its_words(each, question, stream.embedder) for each, answer in read.items()}
    ranked = sorted(odds, key=lambda each: -odds[each])
    if not (answers := [each for each in ranked if odds[each] > 0]):
        return [], [each for each in ranked if odds[each] > _MAY_ANSWER][:_MOST_NOTES]
    answers = [each for each in answers if each.memory.source is not Source.INFERRED] or answers
    best, named = answers[0], question.keys & stems(answers[0].text)
    if read[best].want in (Want.SEVERAL, Want.COUNT):
        return sorted(answers[:_MOST_TOLD], key=lambda each: each.order), []
    # A later remark outdates the best one only if it is as plainly on the matter.
    rivals = [each for each in answers if named <= stems(each.text) and (named or odds[each] > odds[best] - _AS_SURE)]
    return [max(rivals, key=lambda each: each.order)], []


def _for_its_words(account: Account, question: Question, embedder: Embedder) -> float:
    """The reader is least to be trusted on a remark that shares neither a word nor a topic with the question."""
    keys, said = question.keys, stems(account.text)
    if question.refers_back or (keys and keys <= said):
        return _FOR_ALL_KEYS
    is_alike = not keys or keys & said or embedder.embed(question.text) @ embedder.embed(account.text) >= _ALIKE
    return _FOR_OTHER_WORDS if is_alike else _FOR_THE_UNLIKE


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
    """Whether it can be about each person asked about. Anyone may say where someone's thing is, and not whose."""
    text = account.text
    return all(
        name == account.memory.speaker
        or whole_name(name, LEXICON.name_ending).search(text)
        or (name in question.owners and question.word == "where" and not speaks_of_self(text))
        for name in question.people
    )
