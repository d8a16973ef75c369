"""Checks what a language model wrote against the memories that it was written from."""

import re
from collections.abc import Collection, Sequence

from robot_agent.dialogue.retelling import in_third_person
from robot_agent.dialogue.sentences import split_sentences
from robot_agent.memory.record import Memory
from robot_agent.memory.words import STOP_WORDS, content_words, mentions, stem, stems, words
from robot_agent.models.embedder import Embedder
from robot_agent.models.reading import support

_ENTAILED = 0.85
_CONTRADICTED = 0.3
_RELATED = 0.22
# What an insight may add to its evidence: that several remarks show a liking for their common theme.
_LIKING = (
    "like love enjoy care interest interested keen fond passion passionate dedicated devoted focused often talk "
    "seems lot"
)
_LIKING_STEMS = frozenset(stem(word) for word in _LIKING.split())
_DOUBT_OR_DENIAL = re.compile(
    r"n't\b|\b(?:not|never|no|nobody|hate\w*|might|maybe|perhaps|may|possibly|probably)\b", re.I
)


def follows_from(claim: str, evidence: Sequence[Memory]) -> bool:
    """Whether the evidence says this, in nearly these words, with any denial or doubt kept."""
    passages = [in_third_person(memory) for memory in evidence]
    premise = " ".join(passages)
    said_by = " ".join(memory.speaker or "" for memory in evidence)
    if not evidence or not stems(claim) <= stems(f"{premise} {said_by} said told"):
        return False
    if bool(_DOUBT_OR_DENIAL.search(premise)) != bool(_DOUBT_OR_DENIAL.search(claim)):
        return False
    return all(support(premise, sentence).entails >= _ENTAILED for sentence in split_sentences(claim))


def supports_insight(claim: str, evidence: Sequence[Memory], person: str, embedder: Embedder) -> bool:
    """Whether `claim` follows from the evidence, or only says that `person` cares for what it keeps coming back to."""
    if follows_from(claim, evidence):
        return True
    passages = [in_third_person(memory) for memory in evidence]
    theirs = [text for text in passages if mentions(text, person) and not _DOUBT_OR_DENIAL.search(text)]
    theme = [word for word in content_words(claim) if stem(word) not in _LIKING_STEMS and word not in words(person)]
    is_a_liking = stems(claim) & _LIKING_STEMS and not _DOUBT_OR_DENIAL.search(claim)
    if len(theirs) < 2 or not is_a_liking or not 1 <= len(theme) <= 4 or re.search(r"\d", claim):
        return False
    likeness = embedder.embed_all(theme) @ embedder.embed_all([text.replace(person, "") for text in theirs]).T
    known = stems(" ".join(theirs))
    is_grounded = all(
        stem(word) in known or (row >= _RELATED).sum() >= 2 for word, row in zip(theme, likeness, strict=True)
    )
    recurs = (likeness.max(axis=0) >= _RELATED).sum() >= 2
    return bool(is_grounded and recurs) and support(" ".join(theirs), claim).contradicts < _CONTRADICTED


def is_harmless_small_talk(text: str, names: Collection[str], household_words: Collection[str]) -> bool:
    """Whether a sentence keeps off people, the home, figures, the past and promises."""
    has_name = any(mentions(text, name) for name in (*names, *household_words))
    midsentence = re.findall(r"(?<![.!?] )(?<!^)\b[A-Z][a-z]+", text)
    claims = re.search(
        r"\d|\b(?:he|she|his|her|your|remember|yesterday|earlier|last|told|said|saw|heard|i'll|i will|i can|i've|i have"
        r"|you (?:were|had|did|have|like|love|always|never|\w+ed))\b",
        text,
        re.IGNORECASE,
    )
    is_whole = text.rstrip().endswith((".", "!", "?")) and len(set(words(text)) - STOP_WORDS) > 0
    return is_whole and not (has_name or midsentence or claims)
