"""Answers from imported talk between people, where a fact is spread over turns and seldom in the question's words.

The turns that match best, whoever spoke them, vote on whom the matter concerns. If that is not the person who was
asked about, the question is declined. The answer retells a turn, so it adds nothing to what was said.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import timedelta

from robot_agent.dialogue.answers import Asking
from robot_agent.dialogue.reply import Reply
from robot_agent.locales.en.answering.accounts import Account
from robot_agent.locales.en.answering.cues import NAME
from robot_agent.locales.en.answering.finding import UNKNOWN, Found, about_another
from robot_agent.locales.en.answering.question import Question
from robot_agent.locales.en.answering.senses import senses
from robot_agent.locales.en.wording.retelling import retold
from robot_agent.locales.en.wording.sentences import split_sentences
from robot_agent.memory.record import Memory, Source
from robot_agent.memory.retrieval import load_reranker, search
from robot_agent.memory.stream import MemoryStream
from robot_agent.memory.words import OF_HEARER, OF_SELF, has_any
from robot_agent.models.reading import find_answer

_SAME_TALK = timedelta(minutes=30)
_TURNS_AROUND = 3
_SEARCHED, _COMPARED, _CITED = 150, 12, 3
_SCORE_PER_LOGIT = 0.06
_VOTE_SPREAD = 0.1
_LEAST_SHARE = 0.45
_OWN_TURN = 0.3
# Either reader's word is enough: log-odds that the turn holds an answer, and that it bears on the question.
_LEAST_MARGIN, _LEAST_BEARING = -3.0, 2.0
_WEIGHT_PER_KEY = 4


@dataclass(frozen=True)
class _Turn:
    """`passage` is the turn after the question that it answers."""

    memory: Memory
    passage: str
    bearing: float
    score: float


def is_a_turn(stream: MemoryStream, memory: Memory) -> bool:
    """Imported words with another speaker's beside them, and signs that the two were talking to each other."""
    if not _is_imported(memory):
        return False
    around = stream.get_many(range(memory.id - _TURNS_AROUND, memory.id + _TURNS_AROUND + 1))
    talk = [each for each in around if _in_one_talk(each, memory)]
    is_addressed = any("?" in each.text or has_any(each.text, "yourself", *OF_HEARER) for each in talk)
    return is_addressed and len(talk) > 2 and any(each.speaker != memory.speaker for each in talk)


def answer(stream: MemoryStream, question: Question, asking: Asking) -> Found:
    people = set(question.people) | _by_short_name(question.text, stream.people())
    turns = _best_turns(stream, question, asking, people)
    if not turns or not (people or question.proper <= senses(" ".join(turn.passage for turn in turns))):
        return Found(UNKNOWN)
    if len(people) == 1 and _share_about(people, turns, question) < _LEAST_SHARE:
        rival = turns[0].memory
        is_theirs = rival.speaker in people or rival.speaker is None
        return Found(UNKNOWN if is_theirs else about_another(str(rival.speaker), rival, asking))
    cited = sorted(turns, key=lambda turn: -turn.score - _OWN_TURN * (turn.memory.speaker in people))[:_CITED]
    spans = [find_answer(question.text, turn.passage) for turn in cited]
    sure = [place for place, span in enumerate(spans) if span.margin > 0]
    fair = [p for p, turn in enumerate(cited) if spans[p].margin > _LEAST_MARGIN or turn.bearing > _LEAST_BEARING]
    if not fair:
        return Found(UNKNOWN)
    place = (sure or fair)[0]
    best, span = cited[place], spans[place]
    words = _excerpt(best.memory.text, best.passage[span.start : span.end], question)
    evidence = dict.fromkeys(turn.memory.id for turn in (best, *cited))
    reply = Reply(retold(best.memory, asking.asker, asking.now, words), tuple(evidence))
    return Found(reply, [Account(best.memory, words)])


def _is_imported(memory: Memory) -> bool:
    return memory.source is Source.TOLD and memory.room is None


def _in_one_talk(other: Memory, memory: Memory) -> bool:
    return _is_imported(other) and abs(other.time - memory.time) <= _SAME_TALK


def _by_short_name(text: str, names: Sequence[str]) -> set[str]:
    """A capitalised word that begins exactly one known name stands for it."""
    begun = ([name for name in names if name.startswith(word)] for word in NAME.findall(text) if len(word) > 2)
    return {matches[0] for matches in begun if len(matches) == 1}


def _best_turns(stream: MemoryStream, question: Question, asking: Asking, people: set[str]) -> list[_Turn]:
    """Each is scored as if the person asked about had said it, so that who did say it is left to the vote."""
    hits = search(stream, question.text, asking.audience, asking.now, k=_SEARCHED, sources=[Source.TOLD])
    hits = [replace(hit, score=hit.score - hit.parts["person"]) for hit in hits if _is_imported(hit.memory)]
    turns = []
    for hit in sorted(hits, key=lambda hit: -hit.score)[:_COMPARED]:
        memory, before = hit.memory, stream.get(hit.memory.id - 1)
        prompt = before.text if before and _in_one_talk(before, memory) and asking.audience.may_hear(before) else ""
        asked = [each for each in split_sentences(prompt) if each.endswith("?")][-1:]
        passage = " ".join([*asked, f"{min(people) if len(people) == 1 else memory.speaker}: {memory.text}"])
        bearing = float(load_reranker().logits(question.text, passage)[0][0, 0])
        turns.append(_Turn(memory, passage, bearing, hit.score + _SCORE_PER_LOGIT * bearing))
    return sorted(turns, key=lambda turn: -turn.score)


def _share_about(people: set[str], turns: Sequence[_Turn], question: Question) -> float:
    votes = [math.exp((turn.score - turns[0].score) / _VOTE_SPREAD) for turn in turns]
    return sum(vote * _concerns(people, turn.memory, question) for vote, turn in zip(votes, turns, strict=True)) / sum(
        votes
    )


def _concerns(people: set[str], memory: Memory, question: Question) -> float:
    """From 0 to 1. "I" is the speaker and "you" the other; the sentences with the question's words count most."""
    theirs = total = 0.0
    for sentence in split_sentences(memory.text):
        weight, is_question = 1.0 + _WEIGHT_PER_KEY * len(senses(sentence) & question.keys), sentence.endswith("?")
        of_self = has_any(sentence, "myself", *OF_SELF) and not is_question
        of_hearer = is_question or has_any(sentence, "yourself", *OF_HEARER)
        if of_self or of_hearer:
            speakers_share = 0.5 if of_self and of_hearer else float(of_self)
        else:
            speakers_share, weight = 0.6, 0.4 * weight
        theirs += weight * (speakers_share if memory.speaker in people else 1 - speakers_share)
        total += weight
    return theirs / total if total else 0.5


def _excerpt(text: str, answer_words: str, question: Question) -> str:
    """The unbroken run of sentences that holds the answer and the question's words, so no "not" is cut out."""
    sentences = split_sentences(text)
    kept = [
        place
        for place, each in enumerate(sentences)
        if (answer_words and (answer_words in each or each in answer_words)) or senses(each) & question.keys
    ]
    return " ".join(sentences[kept[0] : kept[-1] + 1]) if kept else text
