"""Whose matter it is, in talk between people, where the reader is no sure judge of "I" and "you"."""

import math
from collections.abc import Sequence

from robot_agent.locales.en.answering.question import Question
from robot_agent.locales.en.answering.searching import Match
from robot_agent.locales.en.answering.senses import senses
from robot_agent.locales.en.wording.sentences import split_sentences, without_name
from robot_agent.locales.en.words.stemming import OF_HEARER, OF_SELF
from robot_agent.memory.record import Memory
from robot_agent.memory.words import has_any, mentions

_VOTE_SPREAD = 1.6
_LEAST_SHARE = 0.32
_WEIGHT_PER_KEY = 4


def is_of_another(matches: Sequence[Match], question: Question) -> bool:
    """The accounts that fit the question best, whoever said them, vote on whether it is about the person named."""
    if len(question.people) != 1 or not matches:
        return False
    best = max(each.fit for each in matches)
    votes = [math.exp((each.fit - best) / _VOTE_SPREAD) for each in matches]
    shares = (_share(each.account.memory, question) for each in matches)
    return sum(vote * share for vote, share in zip(votes, shares, strict=True)) < _LEAST_SHARE * sum(votes)


def _share(memory: Memory, question: Question) -> float:
    """From 0 to 1. "I" is the speaker and "you" the other; the sentences with the question's words count most."""
    person, theirs, total = question.people[0], 0.0, 0.0
    for sentence in split_sentences(memory.text):
        weight, is_question = 1.0 + _WEIGHT_PER_KEY * len(senses(sentence) & question.keys), sentence.endswith("?")
        of_self = has_any(sentence, "myself", *OF_SELF) and not is_question
        of_hearer = is_question or has_any(sentence, "yourself", *OF_HEARER)
        if of_self or of_hearer:
            speakers = 0.5 if of_self and of_hearer else float(of_self)
        else:
            speakers, weight = 0.6, 0.4 * weight
        is_named = mentions(without_name(sentence, person)[0], person) and not sentence.endswith("!")
        theirs += weight * (speakers if memory.speaker == person else max(1 - speakers, is_named))
        total += weight
    return theirs / total if total else 0.5
