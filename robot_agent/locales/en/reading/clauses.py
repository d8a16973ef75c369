"""Takes the clauses on one topic out of a message."""

import re

from robot_agent.memory.words import content_words, stems
from robot_agent.models.embedder import shared_embedder

_JOINT = re.compile(r"((?<=[.!?;]) +|,? +(?:and|but|so|because|also|plus)(?: that)? +|, +)", re.IGNORECASE)
_LEANS_BACK = re.compile(r"\b(?:it|its|they|them|that one)\b", re.IGNORECASE)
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
