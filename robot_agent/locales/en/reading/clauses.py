"""Edits a message that waits: takes out the clauses on one topic, or corrects a few words."""

import re
from datetime import datetime
from difflib import SequenceMatcher

from robot_agent.locales.en.times import find_when, read_when
from robot_agent.memory.words import content_words, stems
from robot_agent.models.embedder import shared_embedder

_JOINT = re.compile(r"((?<=[.!?;]) +|,? +(?:and|but|so|because|also|plus)(?: that)? +|, +)", re.IGNORECASE)
_LEANS_BACK = re.compile(r"\b(?:it|its|they|them|that one)\b", re.IGNORECASE)
_LINKS = ("at", "on", "by", "for")
_ON_TOPIC = 0.35


def without_topic(message: str, topic: str) -> str | None:
    """A clause that leans on one that goes, or is too short to stand alone, goes with it."""
    pieces = _JOINT.split(message)
    clauses, joints = pieces[::2], ["", *pieces[1::2]]
    embed = shared_embedder().embed
    goes = [bool(stems(clause) & stems(topic)) for clause in clauses]
    if not any(goes):
        goes = [float(embed(clause) @ embed(topic)) >= _ON_TOPIC for clause in clauses]
    if not any(goes):
        return None
    for at, clause in enumerate(clauses[1:], 1):
        goes[at] |= goes[at - 1] and (bool(_LEANS_BACK.search(clause)) or len(content_words(clause)) < 2)
    kept = [(joint, clause) for joint, clause, is_gone in zip(joints, clauses, goes, strict=True) if not is_gone]
    return "".join(joint * bool(at) + clause for at, (joint, clause) in enumerate(kept))


def amended(message: str, words: str, now: datetime) -> str | None:
    """With `words` for the phrase that ends in the same word, or for its time."""
    said, new = message.split(), words.split()
    ends = [at + 1 for at, word in enumerate(said) if len(new) > 1 and stems(word) and stems(word) == stems(new[-1])]
    if len(ends) == 1 and ends[0] >= len(new):
        return " ".join([*said[: ends[0] - len(new)], *new, *said[ends[0] :]])
    return _with_time(message, words, now)


def _with_time(message: str, words: str, now: datetime) -> str | None:
    (old, rest), new = find_when(message, now), read_when(words, now)
    said = message.split()
    gaps = [each for each in SequenceMatcher(None, said, rest.split(), False).get_opcodes() if each[0] != "equal"]
    if (
        new.unread
        or not new
        or len(gaps) != 1
        or (bool(old.day), bool(old.clocks)) != (bool(new.day), bool(new.clocks))
    ):
        return None
    _, start, end, _, _ = gaps[0]
    keeps_link = said[start].lower() in _LINKS and words.split()[0].lower() not in _LINKS
    return " ".join([*said[: start + keeps_link], words, *said[end:]])
