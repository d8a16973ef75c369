"""Finds the memories that bear on a query: one scan of them all, then a closer look at a shortlist."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cache

import numpy as np

from robot_agent.config import unknown
from robot_agent.errors import InputError
from robot_agent.memory.audience import Audience
from robot_agent.memory.index import Index, Mask, Places
from robot_agent.memory.query import read_query
from robot_agent.memory.record import Memory, Source
from robot_agent.memory.signals import Signals
from robot_agent.memory.stream import MemoryStream
from robot_agent.models.embedder import Vector
from robot_agent.models.pair_encoder import PairEncoder

# The weight of each part of a score.
PROFILES: Mapping[str, Mapping[str, float]] = {
    "paper": {"recency": 1.0, "importance": 1.0, "relevance": 1.0},
    "question": {
        "meaning": 0.55,
        "words": 0.2,
        "nearby words": 0.4,
        "conversation": 0.4,
        "reply": 0.4,
        "person": 0.4,
        "date": 0.55,
        "says when": 0.3,
        "specific": 0.1,
        "first hand": 0.15,
        "recency": 0.03,
    },
    "now": {"meaning": 0.5, "words": 0.2, "person": 0.3, "date": 0.3, "recency": 0.6, "importance": 0.6},
}
_SHORTLIST = 120
_OUTDATED = -0.2
_LONGEST_HISTORY = 8
_RERANKED = 30
_RERANK_PER_LOGIT = 0.04
_NEWEST = """
SELECT id FROM records WHERE id IN (SELECT rowid FROM words WHERE words MATCH ?1)
    AND (+source IN ('told', 'given') OR (+source = 'seen' AND +subject_id IS NULL))
    AND (?2 IS NULL OR +speaker_id = (SELECT id FROM people WHERE name = ?2))
ORDER BY ifnull(until_s, time_s) DESC, id DESC LIMIT ?3
"""


@dataclass(frozen=True)
class Hit:
    """`parts` add up to `score`."""

    memory: Memory
    score: float
    parts: Mapping[str, float]


def search(
    stream: MemoryStream,
    query: str,
    audience: Audience,
    now: datetime,
    *,
    k: int = 10,
    profile: str = "question",
    asker: str | None = None,
    sources: Collection[Source] = tuple(Source),
    rerank: bool = False,
) -> list[Hit]:
    """The best `k`, best first. "I" and "my" in the query mean `asker`. Changes nothing.

    With `rerank`, a cross-encoder reads the best few beside the query, which takes some tenths of a second.
    """
    if profile not in PROFILES:
        raise InputError(unknown("weight profile", profile, PROFILES))
    weights, index = PROFILES[profile], stream.index
    with stream.store.snapshot():
        index.catch_up()
        people = dict(stream.store.query("SELECT name, id FROM people"))
        allowed = index.of_source(sources) & index.audible(audience, people)
        if k < 1 or not allowed.any():
            return []
        signals = Signals(stream, read_query(query, people, asker, now.date(), stream.lexicon), allowed, now, people)
        places = _shortlist(signals, weights, allowed, max(_SHORTLIST, k))
        if profile != "paper":
            places = _with_successors(index, places, allowed)
        measured = signals.of_shortlist(places, list(weights))
        parts = {name: weights[name] * values for name, values in measured.items()}
        if rerank and stream.lexicon.reranker:
            parts["reading"] = _reading(
                stream, load_reranker(stream.lexicon.reranker), signals, query, places, _total(parts)
            )
        if profile != "paper":
            parts["history"] = _history(index, places, _total(parts))
        scores = _total(parts)
        rows = {int(index["id"][places[row]]): row for row in np.lexsort((-places, -scores))[:k]}
        found = [(memory, rows[memory.id]) for memory in stream.get_many(rows) if audience.may_hear(memory)]
    return [
        Hit(memory, float(scores[row]), {name: float(values[row]) for name, values in parts.items()})
        for memory, row in found
    ]


def likest(
    stream: MemoryStream,
    text: str,
    audience: Audience,
    now: datetime,
    k: int = 4,
    sources: Collection[Source] = (Source.TOLD, Source.GIVEN),
) -> list[tuple[Memory, float]]:
    """What is known on the matter of `text`, closest first. Unlike a score, a cosine compares across files."""
    hits = search(stream, text, audience, now, k=k, sources=sources)
    current, embed = [hit.memory for hit in hits if hit.memory.superseded_by is None], stream.embedder.embed
    return sorted(((each, float(embed(each.text) @ embed(text))) for each in current), key=lambda pair: -pair[1])


def newest(
    stream: MemoryStream, wanted: Sequence[Collection[str]], audience: Audience, k: int, speaker: str | None = None
) -> list[Memory]:
    """The last `k` accounts with a word from each of `wanted`. A score cannot pick them out of hundreds alike."""
    if not wanted:
        return []
    expression = " AND ".join(f"({' OR '.join(map(stream.lexicon.any_form, choices))})" for choices in wanted)
    rows = stream.store.query(_NEWEST, (expression, speaker, _SHORTLIST))
    return [memory for memory in stream.get_many(row[0] for row in rows) if audience.may_hear(memory)][:k]


@cache
def load_reranker(repo: str) -> PairEncoder:
    return PairEncoder(repo)


def _total(parts: Mapping[str, Vector]) -> Vector:
    return np.asarray(np.sum(list(parts.values()), axis=0))


def _shortlist(signals: Signals, weights: Mapping[str, float], allowed: Mask, count: int) -> Places:
    """The best by the parts that are quick to measure, with the turns that follow them, ascending."""
    scores, scratch = np.zeros(len(allowed), np.float32), np.empty(len(allowed), np.float32)
    for part, weight in weights.items():
        if (values := signals.of_all(part)) is not None:
            scores += np.multiply(values, np.float32(weight), out=scratch)
    # No score in the top `count` is below the `count`th best of a sample, so most need no sorting.
    sample = slice(None, None, 1 + len(scores) // 30_000)
    sampled = np.sort(scores[sample][allowed[sample]])
    places = np.flatnonzero(allowed & (scores >= sampled[-count]) if len(sampled) >= count else allowed)
    best = places[np.argsort(scores[places], kind="stable")[-count:]]
    following, same = signals.beside(best, 1)
    return np.union1d(best, following[same])


def _with_successors(index: Index, places: Places, allowed: Mask) -> Places:
    for _ in range(_LONGEST_HISTORY):
        ids = index["successor"][places]
        successors = index.places(ids[ids > 0])
        if not len(unlisted := np.setdiff1d(successors[allowed[successors]], places)):
            break
        places = np.union1d(places, unlisted)
    return places


def _history(index: Index, places: Places, scores: Vector) -> Vector:
    """A newer account takes the rank of the one that it replaced, which drops. One that is hidden replaces nothing."""
    rows = {memory_id: row for row, memory_id in enumerate(index["id"][places].tolist())}
    successors = {row: rows[each] for row, each in enumerate(index["successor"][places].tolist()) if each in rows}
    changes = np.zeros(len(places), np.float32)
    for row in successors:
        changes[row], newest, passed = _OUTDATED, row, set()
        while newest in successors and newest not in passed:
            passed.add(newest)
            newest = successors[newest]
        if newest not in successors:
            changes[newest] = max(changes[newest], scores[row] - scores[newest])
    return changes


def _reading(
    stream: MemoryStream, reranker: PairEncoder, signals: Signals, query: str, places: Places, scores: Vector
) -> Vector:
    """The cross-encoder's view of the best few, each read after the question that it answers. Never below zero."""
    rows, ids = np.argsort(-scores, kind="stable")[:_RERANKED], stream.index["id"]
    logits = []
    for place, before, same in zip(places[rows], *signals.beside(places[rows], -1), strict=True):
        *earlier, memory = stream.get_many([int(ids[before if same else place]), int(ids[place])])
        asked = [part for each in earlier for part in re.split(r"(?<=[.!?])", each.text) if part.endswith("?")][-1:]
        passage = " ".join([*asked, f"{memory.speaker}: {memory.text}" if memory.speaker else memory.text])
        logits.append(reranker.logits(query, passage.strip())[0][0, 0])
    gains = np.zeros(len(places), np.float32)
    gains[rows] = _RERANK_PER_LOGIT * (np.array(logits) - min(logits))
    return gains
