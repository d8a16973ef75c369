"""Finds the accounts that answer a question: search proposes them, and the reader judges each."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice

import numpy as np

from robot_agent.dialogue.answers import Asking
from robot_agent.locales.en.answering import READER_ADAPTER
from robot_agent.locales.en.answering.accounts import Account, Accounts
from robot_agent.locales.en.answering.question import Question, as_claim
from robot_agent.locales.en.answering.senses import sense, senses, synonyms
from robot_agent.locales.en.lexicon import RERANKER
from robot_agent.locales.en.words.periods import period_in
from robot_agent.locales.en.words.stemming import STOP_WORDS, content_words
from robot_agent.locales.reader import Answer, Want, shared_reader
from robot_agent.memory.record import Memory, Source
from robot_agent.memory.retrieval import Hit, load_reranker, newest, search
from robot_agent.memory.stream import MemoryStream
from robot_agent.memory.words import mentions, whole_name
from robot_agent.models.reading import support

EVIDENCE = (Source.TOLD, Source.GIVEN, Source.SEEN, Source.ASKED, Source.INFERRED)
_SEARCHED = 40
# A reading costs some 30 ms, and the reranker's some 8.
_COMPARED, _READ, _READ_FOR_SEVERAL = 14, 5, 10
_PLAIN_ANSWER, _MANY = 6.0, (Want.SEVERAL, Want.COUNT)
_LINKS, _LINKED = 3, 2
_NEWEST = 3
_AKIN = 0.17
_PER_SEARCH_SCORE, _PER_BEARING, _FOR_THEIR_OWN = 12.0, 0.7, 4.0
# The reader's odds are less to be trusted as a remark grows between these lengths, and the reranker's count for more.
_BRIEF_WORDS, _LONG_WORDS = 16, 32
_FOR_A_LONG_ONE, _FOR_A_KEY, _FOR_THE_MATTER = 10.0, 5.0, 2.0
# The reranker knows few synonyms, so its doubt counts for less against a brief remark about the right person.
_FOR_OTHER_WORDS, _FOR_NO_KEY = 5.0, 3.0
_WORTH_CHECKING, _BORNE_OUT, _ENTAILED = -12.0, 1.0, 0.95


@dataclass(frozen=True)
class Match:
    """How well an account fits a question, whoever said it. `bearing` is the reranker's log-odds."""

    account: Account
    fit: float
    bearing: float


@dataclass(frozen=True)
class Candidate:
    """`odds` are the log-odds that it answers, and `rank` orders those that do."""

    account: Account
    answer: Answer
    odds: float
    rank: float

    @property
    def answers(self) -> bool:
        return self.odds > 0

    @property
    def span(self) -> str:
        return self.account.passage.own[self.answer.start : self.answer.end].strip(" ,.!?")

    @property
    def words(self) -> str:
        return self.account.facts_at(self.answer.start, self.answer.end)


class Search:
    def __init__(self, stream: MemoryStream, question: Question, asking: Asking) -> None:
        self._stream, self.question, self._asking = stream, question, asking
        # Search has seen to a date, which the words of a remark would not hold.
        period = period_in(question.text, asking.now.date())
        is_dated = period is not None and any(map(str.isdigit, period.words))
        self._plain = _without(question.text, period.words) if period and is_dated else question.text
        self._reader, self.accounts = shared_reader(READER_ADAPTER), Accounts(stream, asking.audience)

    @cached_property
    def matches(self) -> list[Match]:
        """The best first, and a person's own words before another's."""
        question = self.question
        hits = self._search(" ".join([question.text, *synonyms(question.text)[:3]]))
        hits.sort(key=lambda hit: hit.parts["person"] / 2 - hit.score)
        scored = ((self.accounts.of(hit.memory), hit.score - hit.parts["person"]) for hit in hits)
        akin = islice((pair for pair in scored if self._is_akin(pair[0])), _COMPARED)
        return sorted((self._match(account, score) for account, score in akin), key=lambda each: -self._rank(each))

    def about_the_focus(self) -> list[Candidate]:
        """For "and when?": what was last spoken of, or else another memory that is read after it."""
        focus = [each for each in self._asking.focus if self._is_evidence(each)][:_LINKS]
        found = [self.read(self.accounts.of(each)) for each in (*focus, *self.accounts.going_on_from(focus))]
        return found if any(each.answers for each in found) else [*found, *map(self.read, self._linked(focus[:1]))]

    def candidates(self) -> list[Candidate]:
        found, others = [self.read(each.account, each) for each in self.matches[:1]], self.matches[1:_READ]
        if (
            found
            and found[0].answer.margin > _PLAIN_ANSWER
            and self.names_it_all(found[0].account)
            and want_of(found) not in _MANY
        ):
            # Only news of the same matter could change such an answer, and a person is waiting.
            others = [each for each in others if self.question.keys & each.account.senses]
        found += [self.read(each.account, each) for each in others]
        want = want_of(found)
        if want in _MANY:
            found += [self.read(each.account, each) for each in self.matches[_READ:_READ_FOR_SEVERAL]]
        memories = [each.account.memory for each in found]
        later = self.accounts.going_on_from(memories)
        later += self._newest() if want in (Want.CURRENT, Want.EARLIER) else []
        unread = {each.id: each for each in later if each not in memories and self._is_evidence(each)}
        found += [self.read(account, self._match(account, 0.0)) for account in map(self.accounts.of, unread.values())]
        if not any(each.answers for each in found):
            links = [each for each in memories if each.source is Source.TOLD and is_brief(each)][:_LINKS]
            found += [self.read(account, self._match(account, 0.0)) for account in self._linked(links)]
        return found

    def read(self, account: Account, match: Match | None = None) -> Candidate:
        """With no `match`, the account is known to be on the matter."""
        answer = self._reader.answer(self._plain, account.passage)
        if match is None:
            return Candidate(account, answer, answer.margin + _FOR_THE_MATTER, 0.0)
        if self._is_astray(account):
            return Candidate(account, answer, -np.inf, self._rank(match))
        keys, bearing = self.question.keys, match.bearing
        is_theirs = is_brief(account.memory) and any(mentions(account.passage.text, e) for e in self.question.people)
        doubt = 0.0 if self.names_it_all(account) else min(bearing + _FOR_OTHER_WORDS * is_theirs, 0.0)
        odds = answer.margin + doubt + _length(account.memory) * (_FOR_A_LONG_ONE + 2 * max(bearing, 0.0))
        # Three key words and more seldom all meet by chance.
        odds += _FOR_A_KEY * max(len(keys) - 2, 0) * (keys <= account.senses and bearing > 0)
        odds -= _FOR_NO_KEY * (is_theirs and bool(keys) and not keys & account.senses and bearing < -_FOR_OTHER_WORDS)
        read = Candidate(account, answer, odds, self._rank(match) + float(np.clip(answer.margin, -15, 8)) / 10)
        return replace(read, odds=_BORNE_OUT) if _WORTH_CHECKING < odds <= 0 and self._is_borne_out(read) else read

    def _is_astray(self, account: Account) -> bool:
        """Other words may stand for what is asked about, but then the remark must be about the people asked about."""
        question, memory = self.question, account.memory
        has_them = all(mentions(account.passage.text, name) for name in question.people)
        return memory.room is not None and not has_them and not (question.keys | question.kind) & account.senses

    def _is_borne_out(self, doubted: Candidate) -> bool:
        """The reader may doubt a remark that says it in so many words, where the entailment model does not."""
        question, text = self.question, doubted.account.passage.text
        if not (self.names_it_all(doubted.account) and all(mentions(text, name) for name in question.people)):
            return False
        is_only_its_teller = doubted.span == doubted.account.memory.speaker and question.word != "who"
        if question.word and (is_only_its_teller or senses(doubted.span) <= senses(question.text)):
            return False
        return support(text, as_claim(question.text, doubted.span if question.word else "")).entails >= _ENTAILED

    def names_it_all(self, account: Account) -> bool:
        return is_brief(account.memory) and bool(self.question.keys) and self.question.keys <= account.senses

    def _match(self, account: Account, score: float) -> Match:
        bearing = self._bearing(account)
        return Match(account, _PER_SEARCH_SCORE * score + _PER_BEARING * bearing, bearing)

    def _rank(self, match: Match) -> float:
        return match.fit + _FOR_THEIR_OWN * (match.account.memory.speaker in self.question.people)

    def _search(self, query: str) -> list[Hit]:
        hits = search(self._stream, query, self._asking.audience, self._asking.now, k=_SEARCHED, sources=EVIDENCE)
        return [hit for hit in hits if self._is_evidence(hit.memory)]

    def _is_evidence(self, memory: Memory) -> bool:
        """Sightings of people are left to `whereabouts`."""
        is_a_sighting = memory.source is Source.SEEN and memory.text.startswith(("I saw", "I heard"))
        is_outdated_insight = memory.source is Source.INFERRED and memory.superseded_by is not None
        is_void = is_a_sighting or is_outdated_insight or memory.superseded_by == memory.id
        is_theirs = self.question.teller in (None, memory.speaker)
        return memory.source in EVIDENCE and is_theirs and not is_void and self._asking.audience.may_hear(memory)

    def _is_akin(self, account: Account) -> bool:
        question, embed = self.question, self._stream.embedder.embed
        if (question.keys | question.kind) & account.senses:
            return True
        return float(embed(account.passage.own) @ embed(question.text)) >= _AKIN

    def _bearing(self, account: Account) -> float:
        """Read as if the person asked about had said it."""
        passage, speaker, people = account.passage.text, account.memory.speaker, self.question.people
        if speaker and len(people) == 1:
            passage = whole_name(speaker).sub(lambda _: people[0], passage)
        return float(load_reranker(RERANKER).logits(self.question.text, passage)[0][0, 0])

    def _newest(self) -> list[Memory]:
        """The last word on the thing from anyone, and from its owner."""
        question = self.question
        wanted = [[word, *synonyms(word)] for word in content_words(question.text) if sense(word) in question.keys]
        return [
            memory
            for speaker in (None, *question.people)
            for memory in newest(self._stream, wanted, self._asking.audience, _NEWEST, speaker)
            if memory.time <= self._asking.now
        ]

    def _linked(self, links: Sequence[Memory]) -> list[Account]:
        """Other memories, each after a link that shares a word with it: "Vi is my aunt", then "Vi lands at noon"."""
        found = []
        for link in links:
            own = senses(link.text) - senses(self.question.text) - senses(link.speaker or "")
            hits = self._search(f"{link.text} {self.question.text}") if own else []
            others = [hit.memory for hit in hits if hit.memory.id != link.id and own & senses(hit.memory.text)]
            found += [Account(memory, (link,)) for memory in others[:_LINKED]]
        return found


def want_of(found: Sequence[Candidate]) -> Want:
    """As the reader saw it in the likeliest answer."""
    return max(found, key=lambda each: each.odds).answer.want if found else Want.PARTICULAR


def is_brief(memory: Memory) -> bool:
    return _length(memory) == 0


def _length(memory: Memory) -> float:
    """From 0 for a brief remark to 1 for a long one."""
    return float(np.interp(len(memory.text.split()), (_BRIEF_WORDS, _LONG_WORDS), (0, 1)))


def _without(question: str, date_words: str) -> str:
    before, _, after = question.partition(date_words)
    kept = before.split()
    return " ".join(kept[:-1] if kept and kept[-1] in STOP_WORDS else kept) + after
