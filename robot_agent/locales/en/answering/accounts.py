"""Memories as they are read for an answer: one fact at a time, after whatever it goes on from."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta
from functools import cached_property

from robot_agent.locales.en.answering.cues import ANAPHOR, DENIAL, DOUBT, weekdays_meant
from robot_agent.locales.en.answering.senses import senses
from robot_agent.locales.en.wording.retelling import in_third_person
from robot_agent.locales.en.wording.sentences import AUXILIARIES, mood, split_sentences, stated, tidy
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
_MESSAGE = re.compile(r"\b(?:tell|remind|warn|inform|let) \w+(?: know)?(?:[\w :]*? that|[,:])? (.+)", re.IGNORECASE)
_STILL_TALKING = timedelta(minutes=5)
_FOLLOWERS = 4
_RECENT = 40
_LONGEST_CHAIN = 8
# In "they've cancelled the quiz", "they" are nobody in particular.
_THEY_DID_TO_A_THING = re.compile(r"they(?:'ve| have)? \w+ed (?:off )?(?:the|our|my) \w", re.IGNORECASE)


@dataclass(frozen=True)
class Account:
    """`words` are the part of `memory` that holds one fact. `context` is what its "it" or "he" comes from."""

    memory: Memory
    words: str
    context: tuple[Memory, ...] = ()

    @cached_property
    def own(self) -> str:
        return in_third_person(self.memory, self.claim or self.words)

    @cached_property
    def claim(self) -> str | None:
        """What it states as a fact. A question states none, and a request only the news that it carries."""
        if self.memory.source is not Source.ASKED:
            return None if all(each.endswith("?") for each in split_sentences(self.words)) else self.words
        message = _MESSAGE.search(self.words)
        is_news = message and mood(message[1]) == "statement" and not _opens(message[1], ("he", "she", "they", "you"))
        return message[1] if message and is_news else None

    @cached_property
    def passage(self) -> str:
        return " ".join([*map(in_third_person, self.context), self.own])

    @cached_property
    def senses(self) -> frozenset[str]:
        return senses(self.passage)

    @cached_property
    def weekdays(self) -> frozenset[int]:
        return weekdays_meant(self.words, self.memory.time.date())

    @property
    def order(self) -> tuple[float, int]:
        return self.memory.last_time.timestamp(), self.memory.id

    def goes_on_from(self, other: "Account") -> bool:
        return any(memory.id == other.memory.id for memory in self.context)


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


def accounts_of(
    stream: MemoryStream, found: Sequence[Memory], audience: Audience, *, whole: bool, with_history: bool
) -> list[Account]:
    """The facts of `found`, and of whatever went on from them or replaced them, in that order of relevance."""
    nearby = stream.get_many(memory.id + step for memory in found for step in range(-1, _FOLLOWERS + 1))
    nearby += stream.latest(audience, [Source.TOLD], _RECENT)
    pool = {memory.id: memory for memory in [*nearby, *found] if audience.may_hear(memory)}
    earlier: dict[int, list[int]] = {memory.id: _goes_on_from(memory, pool) for memory in pool.values()}

    def fetch(memory_id: int | None) -> Memory | None:
        if memory_id not in pool and (memory := stream.get(memory_id)) and audience.may_hear(memory):
            pool[memory.id], earlier[memory.id] = memory, _goes_on_from(memory, pool)
        return pool.get(memory_id or 0)

    def context(memory: Memory, depth: int = _LONGEST_CHAIN) -> tuple[Memory, ...]:
        before = next(filter(None, map(fetch, earlier[memory.id])), None) if depth else None
        return (*context(before, depth - 1), before) if before else ()

    accounts: dict[int, list[Account]] = {}

    # A thing that has moved a thousand times has a chain of accounts too long for recursion.
    waiting = list(reversed(found))
    while waiting:
        memory = waiting.pop()
        if memory.id in accounts or memory.superseded_by == memory.id:
            continue
        facts = [tidy(memory.text)] if whole or memory.source is not Source.TOLD else facts_in(memory.text)
        # A replacement that this audience may not hear must leave no trace, so the older account stands.
        successor = fetch(memory.superseded_by)
        if successor and not with_history and _replaces(successor, memory):
            replaced = max(facts, key=lambda fact: len(senses(fact) & senses(successor.text)), default="")
            facts = [fact for fact in facts if fact != replaced]
            if not earlier[successor.id] and successor.source is Source.TOLD and len(senses(successor.text)) < 2:
                earlier[successor.id] = [memory.id]
        accounts[memory.id] = [Account(memory, fact, context(memory)) for fact in facts]
        followers = [successor, *(pool[later] for later, ids in earlier.items() if memory.id in ids)]
        waiting += filter(None, reversed(followers))
    return [account for each in accounts.values() for account in each]


def _opens(text: str, openers: Sequence[str]) -> bool:
    return next(iter(words(text)), "") in openers


def _replaces(successor: Memory, memory: Memory) -> bool:
    """ "Actually" may open a remark on another matter altogether."""
    is_on_the_matter = _leans_back(successor.text) or senses(successor.text) & senses(memory.text)
    return bool(is_on_the_matter) or memory.id not in successor.shown


def _leans_back(text: str) -> bool:
    """Whether it lacks a subject of its own."""
    statement = stated(tidy(text))
    if _THEY_DID_TO_A_THING.match(statement):
        return False
    return bool(ANAPHOR.search(text)) or not _OWN_SUBJECT.match(statement)


def _goes_on_from(memory: Memory, pool: dict[int, Memory]) -> list[int]:
    if memory.source is not Source.TOLD:
        return []
    if memory.shown or memory.room is not None:
        return list(memory.shown) if _leans_back(memory.text) else []
    # An imported remark has no such link, but may follow straight on from its speaker's last.
    before = pool.get(memory.id - 1)
    follows = before and before.speaker == memory.speaker and abs(memory.time - before.time) <= _STILL_TALKING
    return [memory.id - 1] if follows and ANAPHOR.search(" ".join(memory.text.split()[:4])) else []
