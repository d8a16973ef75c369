"""Notices when someone asks, in whatever words, that what they say be kept private."""

import re

from robot_agent.dialogue.intents import IntentClassifier
from robot_agent.locales.en.wording.sentences import bare, mood

_CLAUSE_BREAK = re.compile(
    r"\s*(?:[,:;\u2014\u2013]| - |\.\.\.)\s+(?:(?:but|and|so)\s+)?|\s+(?:but|so|and)\s+", re.IGNORECASE
)
# A missed confidence does more harm than a needless one, so plain words for secrecy count whatever the classifier says.
_SECRECY = re.compile(
    r"\b(?:secret(?:ly)?|in confidence|confidential(?:ly)?|privately|in private|a surprise"
    r"|between (?:us|ourselves|you and (?:me|i)|the two of us)|to yourself"
    r"|(?:don'?t|do not|mustn'?t|must not|never) (?:you )?(?:go )?(?:tell(?:ing)?|mention|repeat|share)\b(?! me\b))\b",
    re.IGNORECASE,
)
_ASKS_TO_BE_TOLD = re.compile(r"tell me (?!you\b|that\b)[\w' ]+", re.IGNORECASE)
_CLAUSE_CHANCE = 0.35
_SENTENCE_CHANCE = 0.45
_NEWS_CHANCE = 0.7
_FRAGMENT_CHANCE = 0.8
_FRAGMENT_WORDS = range(3, 9)


def speaks_of_secrecy(text: str) -> bool:
    return _SECRECY.search(text) is not None


def without_plea(sentence: str, classifier: IntentClassifier) -> tuple[str, bool]:
    """The sentence less any plea for secrecy at its start or end, and whether there is one anywhere in it."""

    def chance(words: str) -> float:
        return classifier.classify(words).chances["inform.confide"]

    if _ASKS_TO_BE_TOLD.fullmatch(bare(sentence)):
        return sentence, speaks_of_secrecy(sentence)
    breaks = list(_CLAUSE_BREAK.finditer(sentence))
    starts, ends = [0, *(each.end() for each in breaks)], [*(each.start() for each in breaks), len(sentence)]
    clauses = [sentence[start:end] for start, end in zip(starts, ends, strict=True)]
    least = _CLAUSE_CHANCE if breaks else _SENTENCE_CHANCE
    pleas = [len(clause.split()) > 1 and chance(clause) >= least for clause in clauses]
    if pleas == [True] and _holds_news(sentence, classifier):
        return sentence, True
    if any(pleas):
        kept = [index for index, clause in enumerate(clauses) if not pleas[index] or _tells_too(clause)]
        return (sentence[starts[kept[0]] : ends[kept[-1]]] if kept else ""), True
    # Unpunctuated speech has no clauses, so try its first and last few words.
    words = [] if mood(sentence) == "question" else sentence.split()
    fragments = [" ".join(part) for n in _FRAGMENT_WORDS if n < len(words) - 1 for part in (words[:n], words[-n:])]
    is_plea = speaks_of_secrecy(sentence) or any(chance(fragment) >= _FRAGMENT_CHANCE for fragment in fragments)
    return sentence, is_plea


def _holds_news(sentence: str, classifier: IntentClassifier) -> bool:
    """Whether an unpunctuated plea begins or ends with the secret itself."""
    words = sentence.split()
    ends = (part for n in (3, 4, 6) if n < len(words) - 1 for part in (words[:n], words[-n:]))
    return any(classifier.classify(" ".join(part)).chances["inform"] >= _NEWS_CHANCE for part in ends)


def _tells_too(clause: str) -> bool:
    """As in "don't tell anyone that I lost my job", where the plea holds the secret."""
    return (
        re.search(r"\w+ \w+ \w+ (?:that |about )?(?:i|i'm|i've|we|we're|my|our|the)\b(?: [\w']+){2,}", clause, re.I)
        is not None
    )
