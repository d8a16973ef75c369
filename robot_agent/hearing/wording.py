"""What the words of a transcript say about the turn: whether it is urgent, or the robot's own."""

import re
from collections.abc import Collection
from difflib import SequenceMatcher

_MAX_CALL_WORDS = 6
_OWN_SHARE = 0.8


def words_of(text: str) -> list[str]:
    return re.findall(r"\w+(?:'\w+)*", text.lower().replace("\u2019", "'"))


def letters_of(text: str) -> str:
    return "".join(filter(str.isalnum, text.lower()))


def is_call(text: str, call_words: Collection[str]) -> bool:
    """A short cry, which is passed on however faint it was."""
    words = words_of(text)
    return len(set(words)) <= _MAX_CALL_WORDS and not set(words).isdisjoint(call_words)


def repeats(heard: str, said: str) -> bool:
    """Whether `heard` is, but for slips, a stretch of `said`."""
    words = words_of(heard)
    blocks = SequenceMatcher(None, words, words_of(said), autojunk=False).get_matching_blocks()
    return len(words) > 1 and sum(block.size for block in blocks if block.size > 1) >= _OWN_SHARE * len(words)


def as_answer(heard: str, question: str) -> str:
    """Whisper has no context for a lone word. After a question of yes or no, one that sounds like "no" is that."""
    asks_when = {"when", "time", "or"} & set(words_of(question))
    return "No." if words_of(heard) in (["know"], ["now"]) and not asks_when else heard
