"""Checks what a language model wrote against the memories that it was written from."""

import re
from collections.abc import Sequence
from itertools import combinations

from robot_agent.locales.en.answering import READER_ADAPTER
from robot_agent.locales.en.answering.accounts import facts_in
from robot_agent.locales.en.answering.cues import CALLED_OFF, DENIAL, DOUBT
from robot_agent.locales.en.wording.retelling import as_passage, in_third_person
from robot_agent.locales.en.wording.sentences import split_sentences, tidy
from robot_agent.locales.en.words.stemming import stems
from robot_agent.locales.reader import Passage, shared_reader
from robot_agent.memory.record import Memory
from robot_agent.memory.words import words
from robot_agent.models.reading import support

_ENTAILED = 0.85
# Log-odds. Below even, since a lost pleasantry costs little.
_INVENTS = -1.0
_NAME_OR_FIGURE = re.compile(r"(?<= )[A-Z][a-z]+|\d+")
# Too common to be key words, yet a sentence that brings one in says something new.
_TELLING_SMALL_WORDS = frozenset(
    words("after again all before both ever from off once only out over still up you your i my")
)


def follows_from(claim: str, evidence: Sequence[Memory]) -> bool:
    """Whether the evidence says this, in nearly these words, with any denial or doubt kept."""
    facts = [fact for memory in evidence for fact in _facts(memory)]
    premise = " ".join(facts)
    if not facts or not stems(claim) or not stems(claim) <= stems(premise) or "?" in claim:
        return False
    if not _TELLING_SMALL_WORDS.intersection(words(claim)) <= set(words(premise)):
        return False
    used = " ".join(fact for fact in facts if stems(fact) & stems(claim))
    if any(bool(cue.search(used)) != bool(cue.search(claim)) for cue in (DENIAL, DOUBT, CALLED_OFF)):
        return False
    return all(
        _is_pieced_soundly(sentence, facts) and support(premise, sentence).entails >= _ENTAILED
        for sentence in split_sentences(claim)
    )


def _facts(memory: Memory) -> list[str]:
    return [in_third_person(memory, fact) for fact in facts_in(memory.text)]


def _is_pieced_soundly(sentence: str, facts: Sequence[str]) -> bool:
    """Its words come from one fact, from two that a shared word ties together, or are the whole of two: never a thing
    from one and a place from another, which an entailment model lets through too often."""
    claimed, known = stems(sentence), [stems(fact) for fact in facts]
    return any(claimed <= each for each in known) or any(
        claimed <= first | second and (first & second - claimed or claimed == first | second)
        for first, second in combinations(known, 2)
    )


def sound_sentences(reply: str, speaker: str | None, remark: str, notes: Sequence[Memory]) -> list[str]:
    known = Passage(as_passage(speaker, remark), " ".join(as_passage(each.speaker, each.text) for each in notes))
    given, reader = set(words(known.text)), shared_reader(READER_ADAPTER)
    return [
        sentence
        for sentence in split_sentences(tidy(reply))
        if sentence.endswith((".", "!", "?")) and words(sentence) != words(remark)
        if given.issuperset(words(" ".join(_NAME_OR_FIGURE.findall(sentence))))
        # What speaks of the listener as of someone else is a note read out, which their remark may have outdated.
        if f"{speaker}'s " not in sentence and reader.invention(sentence, known) < _INVENTS
    ]
