"""Edits a message that waits: takes out the clauses on one topic, or corrects a few words."""

import re
from datetime import datetime
from difflib import SequenceMatcher

from robot_agent.locales.reading.tongue import Tongue

_ON_TOPIC = 0.35


def without_topic(tongue: Tongue, message: str, topic: str) -> str | None:
    """A clause that leans on one that goes, or is too short to stand alone, goes with it."""
    joint = rf"((?<=[.!?;]) +|,? +(?:{'|'.join(tongue.cues['joins_clauses'])}) +|, +)"
    pieces = re.split(joint, message, flags=re.IGNORECASE)
    clauses, joints = pieces[::2], ["", *pieces[1::2]]
    embed, stems, content_words = tongue.embed, tongue.lexicon.stems, tongue.lexicon.content_words
    goes = [bool(stems(clause) & stems(topic)) for clause in clauses]
    if not any(goes):
        goes = [float(embed(clause) @ embed(topic)) >= _ON_TOPIC for clause in clauses]
    if not any(goes):
        return None
    for at, clause in enumerate(clauses[1:], 1):
        goes[at] |= goes[at - 1] and (tongue.has(clause, "leans_back") or len(content_words(clause)) < 2)
    kept = [(joint, clause) for joint, clause, is_gone in zip(joints, clauses, goes, strict=True) if not is_gone]
    return "".join(joint * bool(at) + clause for at, (joint, clause) in enumerate(kept))


def amended(tongue: Tongue, message: str, words: str, now: datetime) -> str | None:
    """With `words` for the phrase that ends in the same word, or for its time."""
    said, new, stems = message.split(), words.split(), tongue.lexicon.stems
    ends = [at + 1 for at, word in enumerate(said) if len(new) > 1 and stems(word) and stems(word) == stems(new[-1])]
    if len(ends) == 1 and ends[0] >= len(new):
        return " ".join([*said[: ends[0] - len(new)], *new, *said[ends[0] :]])
    return _with_time(tongue, message, words, now)


def _with_time(tongue: Tongue, message: str, words: str, now: datetime) -> str | None:
    (old, rest), new = tongue.find_when(message, now), tongue.read_when(words, now)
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
    links = tongue.cues["before_a_time"]
    keeps_link = said[start].lower() in links and words.split()[0].lower() not in links
    return " ".join([*said[: start + keeps_link], words, *said[end:]])
