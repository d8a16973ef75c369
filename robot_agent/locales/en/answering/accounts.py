"""Memories as they are read for an answer: each after whatever it goes on from."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta
from functools import cached_property

from robot_agent.locales.en.answering.cues import ANAPHOR, DENIAL, DOUBT
from robot_agent.locales.en.answering.senses import senses
from robot_agent.locales.en.wording.retelling import as_passage
from robot_agent.locales.en.wording.sentences import AUXILIARIES, split_sentences, stated, tidy
from robot_agent.locales.reader import Passage
from robot_agent.memory.audience import Audience
from robot_agent.memory.record import Memory, Source
from robot_agent.memory.stream import MemoryStream
from robot_agent.memory.words import words

_NEW_CLAUSE = re.compile(
    r",? and (?=(?:the|my|our|(?-i:[A-Z])\w+'s) (?:\w+ ){1,3}(?:is|are|was|were)\b)", re.IGNORECASE
)
_HAS_VERB = re.compile(r"\b(?:is|are|was|were)\b|'s (?:in|on|at|under)\b")
_GOES_ON = words("or but no not so because maybe sorry actually wait then there that this back")
_OWN_SUBJECT = re.compile(rf"(?:[\w']+,? ){{1,4}}?(?:{AUXILIARIES})(?:n't|'t)?\b", re.IGNORECASE)
_STILL_TALKING = timedelta(minutes=5)
_FOLLOWERS = 4
_RECENT = 40
_LONGEST_CHAIN = 3
_CONTEXT_WORDS, _BRIEF_WORDS = 30, 12
# In "they've cancelled the quiz", "they" are nobody in particular.
_THEY_DID_TO_A_THING = re.compile(r"they(?:'ve| have)? \w+ed (?:off )?(?:the|our|my) \w", re.IGNORECASE)


@dataclass(frozen=True)
class Account:
    """`context` is what the memory's "it" or "he" comes from, or the question that it answers."""

    memory: Memory
    context: tuple[Memory, ...] = ()

    @cached_property
    def facts(self) -> list[str]:
        text = tidy(self.memory.text)
        return (facts_in(text) if self.memory.source is not Source.ASKED else []) or [text]

    @cached_property
    def passage(self) -> Passage:
        before = (as_passage(each.speaker, _end_of(each.text)) for each in self.context)
        return Passage(as_passage(self.memory.speaker, " ".join(self.facts)), " ".join(before))

    @cached_property
    def senses(self) -> frozenset[str]:
        return senses(self.passage.text)

    @property
    def order(self) -> tuple[float, int]:
        return self.memory.last_time.timestamp(), self.memory.id

    def facts_at(self, start: int, end: int) -> str:
        """The whole facts that hold a place in `passage.own`, so that no "not" is cut from them."""
        ends = [len(as_passage(self.memory.speaker, " ".join(self.facts[: at + 1]))) for at in range(len(self.facts))]
        places = zip(self.facts, [0, *ends], ends, strict=False)
        return " ".join(fact for fact, first, last in places if first < end and start < last) or self.facts[0]


class Accounts:
    """Those that an audience may hear. One that it may not leaves no trace, as context or as a replacement."""

    def __init__(self, stream: MemoryStream, audience: Audience) -> None:
        self._stream, self._audience = stream, audience

    def of(self, memory: Memory, depth: int = _LONGEST_CHAIN) -> Account:
        before = self._before(memory) if depth else None
        if before is None:
            return Account(memory)
        return Account(memory, (*(self.of(before, depth - 1).context if memory.shown else ()), before))

    def going_on_from(self, memories: Sequence[Memory]) -> list[Memory]:
        """What was said to the robot as more about these."""
        nearby = self._stream.get_many(each.id + step for each in memories for step in range(1, _FOLLOWERS + 1))
        ids, found = {each.id for each in memories}, {}
        for later in sorted([*nearby, *self._stream.latest(self._audience, [Source.TOLD], _RECENT)], key=_by_id):
            if later.source is Source.TOLD and ids.intersection(later.shown) and self._audience.may_hear(later):
                ids.add(later.id)
                found[later.id] = later
        return list(found.values())

    def replacement(self, account: Account) -> Account | None:
        """ "Actually" may open a remark on another matter altogether, which replaces nothing."""
        memory = account.memory
        successor = self._audible(memory.superseded_by)
        if successor is None or successor.id == memory.id or len(account.facts) > 1:
            return None
        is_on_the_matter = _leans_back(successor.text) or senses(successor.text) & senses(memory.text)
        return self.of(successor) if is_on_the_matter or memory.id not in successor.shown else None

    def _before(self, memory: Memory) -> Memory | None:
        if memory.source is not Source.TOLD:
            return None
        if memory.shown or memory.room is not None:
            before = next(filter(None, map(self._audible, memory.shown)), None)
            return before if before and (before.source is Source.DID or _leans_back(memory.text)) else None
        # An imported remark has no such link, but may follow straight on from the last.
        before = self._audible(memory.id - 1)
        if not before or before.source is not Source.TOLD or abs(memory.time - before.time) > _STILL_TALKING:
            return None
        if before.speaker != memory.speaker:
            return before if "?" in before.text else None
        opening = memory.text.split()
        return before if ANAPHOR.search(" ".join(opening[:4])) or len(opening) <= _BRIEF_WORDS else None

    def _audible(self, memory_id: int | None) -> Memory | None:
        memory = self._stream.get(memory_id)
        return memory if memory and self._audience.may_hear(memory) else None


def facts_in(text: str) -> list[str]:
    """The parts of an utterance that stand alone. A doubt or a denial is never parted from what it may cover."""
    facts: list[str] = []
    for sentence in split_sentences(stated(tidy(text))):
        clauses = _NEW_CLAUSE.split(sentence)
        if DOUBT.search(sentence) or DENIAL.search(sentence) or not _HAS_VERB.search(clauses[0]):
            clauses = [sentence]
        for clause in clauses:
            meant = senses(clause)
            leans = len(meant) < 2 or _opens(clause, _GOES_ON) or ANAPHOR.search(clause) or DOUBT.search(clause)
            if facts and (leans or facts[-1].endswith("?") or len(senses(facts[-1])) < 2):
                facts[-1] += f"{' ' if facts[-1][-1] in '.!?;' else ' and '}{clause}"
            else:
                facts.append(clause)
    return facts


def _by_id(memory: Memory) -> int:
    return memory.id


def _end_of(text: str) -> str:
    """As much as the next remark is likely to lean on."""
    text = tidy(text)
    return " ".join((text[: text.rfind("?") + 1] or text).split()[-_CONTEXT_WORDS:])


def _opens(text: str, openers: Sequence[str]) -> bool:
    return next(iter(words(text)), "") in openers


def _leans_back(text: str) -> bool:
    """Whether it lacks a subject of its own."""
    statement = stated(tidy(text))
    if _THEY_DID_TO_A_THING.match(statement):
        return False
    return bool(ANAPHOR.search(text)) or not _OWN_SUBJECT.match(statement)
