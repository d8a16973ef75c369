"""What the words of a transcript say about the turn: whether it is over, urgent, or the robot's own."""

import re
from difflib import SequenceMatcher

_CANNOT_END = frozenset(
    [
        "a",
        "an",
        "the",
        "my",
        "your",
        "our",
        "their",
        "its",
        "and",
        "or",
        "but",
        "because",
        "if",
        "whether",
        "to",
        "of",
        "for",
        "with",
        "at",
        "from",
        "about",
        "into",
        "than",
        "by",
        "um",
        "uh",
        "er",
        "erm",
        "hmm",
        "i",
        "i'm",
        "i'll",
        "i've",
        "i'd",
        "we",
        "they",
        "he",
        "she",
        "she's",
        "he's",
        "it's",
        "that's",
        "there's",
        "where's",
        "what's",
        "who's",
        "is",
        "are",
        "was",
        "were",
        "put",
        "tell",
        "remind",
        "ask",
        "bring",
        "find",
        "every",
        "mr",
        "mrs",
        "dr",
        "very",
    ]
)
# These end "turn it on" and "is the stove on", but not "remind me on".
_PARTICLES = frozenset(("on", "in"))
_TAKE_PARTICLES = frozenset(
    [
        "turn",
        "turned",
        "switch",
        "switched",
        "is",
        "are",
        "was",
        "were",
        "still",
        "left",
        "come",
        "go",
        "going",
        "hold",
        "hang",
    ]
)
# These end "I know that", but not "tell Ada that".
_OPEN_A_CLAUSE = frozenset(("that", "when", "where", "so"))
_REPORTING = frozenset(("tell", "ask", "remind", "know", "remember"))
# These end "do you know where my keys are".
_COPULAS = frozenset(("is", "are", "was", "were"))
_QUESTION_WORDS = frozenset(("where", "what", "who", "when", "how", "which"))
_CALLS = frozenset(("help", "stop", "halt", "emergency", "ambulance", "fallen"))
_MAX_CALL_WORDS = 6
_OWN_SHARE = 0.8


def words_of(text: str) -> list[str]:
    return re.findall(r"\w+(?:'\w+)*", text.lower().replace("\u2019", "'"))


def is_unfinished(text: str) -> bool:
    """Whisper puts a full stop after most anything, so the last word counts too. The words are English."""
    *before, last = words_of(text) or [""]
    if text.endswith(("...", "\u2026", ",", "-", "\u2014")):
        return True
    if last in _PARTICLES:
        return _TAKE_PARTICLES.isdisjoint(before)
    if last in _OPEN_A_CLAUSE:
        return not _REPORTING.isdisjoint(before)
    if last in _COPULAS and (not _QUESTION_WORDS.isdisjoint(before[:-1]) or before[:1] in (["yes"], ["no"])):
        return False
    return last in _CANNOT_END


def is_call(text: str) -> bool:
    """A short cry, which is passed on however faint it was."""
    words = words_of(text)
    return len(set(words)) <= _MAX_CALL_WORDS and not _CALLS.isdisjoint(words)


def repeats(heard: str, said: str) -> bool:
    """Whether `heard` is, but for slips, a stretch of `said`."""
    words = words_of(heard)
    blocks = SequenceMatcher(None, words, words_of(said), autojunk=False).get_matching_blocks()
    return len(words) > 1 and sum(block.size for block in blocks if block.size > 1) >= _OWN_SHARE * len(words)


def as_answer(heard: str, question: str) -> str:
    """Whisper has no context for a lone word. After a question of yes or no, one that sounds like "no" is that."""
    asks_when = {"when", "time", "or"} & set(words_of(question))
    return "No." if words_of(heard) in (["know"], ["now"]) and not asks_when else heard
