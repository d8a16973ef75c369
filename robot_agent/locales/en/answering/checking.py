"""Checks what a language model wrote against the memories that it was written from."""

import re
from collections.abc import Collection, Sequence
from itertools import combinations

from robot_agent.locales.en.answering.accounts import facts_in
from robot_agent.locales.en.answering.cues import CALLED_OFF, DENIAL, DOUBT
from robot_agent.locales.en.wording.retelling import in_third_person
from robot_agent.locales.en.wording.sentences import split_sentences
from robot_agent.memory.record import Memory
from robot_agent.memory.words import STOP_WORDS, mentions, stems, words
from robot_agent.models.reading import support

_ENTAILED = 0.85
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


def is_harmless_small_talk(text: str, names: Collection[str], household_words: Collection[str]) -> bool:
    """Whether a sentence keeps off people, the home, figures, the past and promises."""
    has_name = any(mentions(text, name) for name in (*names, *household_words))
    midsentence = re.findall(r"(?<![.!?] )(?<!^)\b[A-Z][a-z]+", text)
    claims = re.search(
        r"\d|\b(?:he|she|his|her|your|remember|yesterday|earlier|last|told|said|saw|heard|i'll|i will|i can|i've|i have"
        r"|you're (?!welcome)\w+|you (?:are|were|had|did|have|look|seem|like|love|always|never|\w+ed))\b",
        text,
        re.IGNORECASE,
    )
    is_whole = text.rstrip().endswith((".", "!", "?")) and len(set(words(text)) - STOP_WORDS) > 0
    return is_whole and not (has_name or midsentence or claims)
