"""Answers from memory with no language model: by finding the memory that holds the answer, and retelling it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from robot_agent.dialogue.question import Question
from robot_agent.dialogue.reply import UNKNOWN, Reply
from robot_agent.dialogue.retelling import in_third_person, retold
from robot_agent.dialogue.sentences import split_sentences, tidy
from robot_agent.memory.audience import Audience
from robot_agent.memory.record import Memory, Source
from robot_agent.memory.retrieval import search
from robot_agent.memory.stream import MemoryStream
from robot_agent.memory.words import mentions, stems
from robot_agent.models.reading import find_answer, support

EVIDENCE = (Source.TOLD, Source.GIVEN, Source.SEEN, Source.ASKED)
_CANDIDATES = 8
_READ_AT_MOST = 5
# Log-odds from the reader. A memory with all the question's key words gets the benefit of some doubt.
_SURE_MARGIN = 0.0
_COVERED_MARGIN = -6.0
_CONTRADICTION = 0.6
_RETOLD_WHOLE_CHARS = 240
_HISTORY = re.compile(r"\b(?:before|used to|earlier|previously|originally|at first)\b", re.IGNORECASE)


@dataclass(frozen=True)
class _Candidate:
    memory: Memory
    passage: str
    covered: frozenset[str]
    is_about_them: bool


@dataclass(frozen=True)
class Asking:
    """Who asks, before whom, and what the talk has just been about."""

    asker: str | None
    audience: Audience
    now: datetime
    focus: Sequence[Memory] = ()


class Answering:
    def __init__(self, stream: MemoryStream) -> None:
        self._stream = stream

    def answer(self, question: Question, asking: Asking) -> Reply:
        candidates = [self._candidate(question, memory) for memory in self.recall(question, asking)]
        fitting = [each for each in candidates if each.is_about_them]
        covering = [each for each in fitting if each.covered == question.key_stems and question.key_stems]
        if question.topic:
            found = covering[:2]
        else:
            found = self._answering(question, fitting) if question.word else covering[:1]
            found = found and [self._newest_account(question, found, fitting)]
        if found:
            told = [each.memory for each in found]
            text = " ".join(retold(each, asking.asker, asking.now, _excerpt(question, each)) for each in told)
            return Reply(text, tuple(memory.id for memory in told))
        return self._declined(question, candidates, asking)

    def recall(self, question: Question, asking: Asking) -> list[Memory]:
        focus = [memory for memory in asking.focus if question.refers_back and asking.audience.may_hear(memory)]
        query = " ".join([question.text, *(in_third_person(memory) for memory in focus[:1])])
        hits = search(self._stream, query, asking.audience, asking.now, k=4 * _CANDIDATES, sources=EVIDENCE)
        wants_history = _HISTORY.search(question.text)
        memories = {memory.id: memory for memory in [*focus, *(hit.memory for hit in hits)]}.values()
        return [
            memory
            for memory in memories
            if (wants_history or memory.superseded_by is None) and not (memory.source is Source.SEEN and memory.subject)
        ][:_CANDIDATES]

    def _candidate(self, question: Question, memory: Memory) -> _Candidate:
        # "It's in the shed" is read after the remark that it goes on from.
        before = self._stream.get_many(memory.shown) if memory.source is Source.TOLD else []
        passage = " ".join(in_third_person(each) for each in [*before, memory])
        named = [name for name in self._stream.people() if mentions(passage, name)]
        is_about_them = all(name in named or name == memory.speaker or not named for name in question.people)
        if question.people and not named and memory.speaker not in question.people:
            # "The passport is in the safe" may be anyone's, but says nothing of what someone did.
            is_about_them = all(mentions(question.text, f"{name}'s") for name in question.people)
        return _Candidate(memory, passage, question.key_stems & stems(passage), is_about_them)

    def _answering(self, question: Question, candidates: list[_Candidate]) -> list[_Candidate]:
        """Those in which the reader finds an answer, the surest first."""
        margins = []
        for each in candidates[:_READ_AT_MOST]:
            text = question.text
            for name in question.people:
                text = text if mentions(each.passage, name) else text.replace(f"{name}'s", "the")
            margin = find_answer(text, each.passage).margin
            is_covered = bool(question.key_stems) and each.covered == question.key_stems
            if question.key_stems and not each.covered and (question.word == "where" or margin < -_COVERED_MARGIN):
                continue
            if margin > (_COVERED_MARGIN if is_covered else _SURE_MARGIN):
                margins.append((margin, each))
        return [each for _, each in sorted(margins, key=lambda pair: -pair[0])]

    def _newest_account(self, question: Question, found: list[_Candidate], others: list[_Candidate]) -> _Candidate:
        """The best answer, unless a later memory of the same thing answers too, or says otherwise."""
        best = found[0]
        if _HISTORY.search(question.text) or not best.covered:
            return best
        later = [each for each in others if each.memory.time > best.memory.time and each.covered >= best.covered]
        for each in sorted(later, key=lambda each: each.memory.time, reverse=True):
            is_same_matter = each in found or best.memory.id in each.memory.shown or not question.word
            if is_same_matter or support(each.passage, best.passage).contradicts > _CONTRADICTION:
                return each
        return best

    def _declined(self, question: Question, candidates: list[_Candidate], asking: Asking) -> Reply:
        """With what is known instead, where that is plainly about the same thing."""
        near = [each for each in candidates if each.covered and 2 * len(each.covered) >= len(question.key_stems)]
        for each in near:
            is_close = each.covered == question.key_stems or not question.word
            if each.is_about_them and is_close and each.memory.source is not Source.SEEN:
                known = retold(each.memory, asking.asker, asking.now, _excerpt(question, each.memory))
                return Reply(f"I don't know that. {known}", (each.memory.id,), declined=True)
        for each in near:
            others = [
                name for name in self._stream.people() if mentions(each.passage, name) and name not in question.people
            ]
            if not each.is_about_them and each.covered == question.key_stems and others:
                other = "you" if others[0] == asking.asker else others[0]
                return Reply(
                    f"I don't know. What I've heard on that is about {other}.", (each.memory.id,), declined=True
                )
        return UNKNOWN


def _excerpt(question: Question, memory: Memory) -> str:
    """A short memory whole. Of a long one, the sentence that bears most on the question, and the next."""
    text = tidy(memory.text)
    sentences = split_sentences(text)
    if len(text) <= _RETOLD_WHOLE_CHARS or not sentences:
        return text
    best = max(range(len(sentences)), key=lambda index: len(question.key_stems & stems(sentences[index])))
    return " ".join(sentences[best : best + 2])
