"""Finds the memories that bear on a query, among those that its audience may hear."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from datetime import datetime

import numpy as np

from robot_agent.memory.audience import Audience
from robot_agent.memory.record import Memory, Source
from robot_agent.memory.stream import MemoryStream
from robot_agent.memory.words import content_words, mentions
from robot_agent.models.embedder import Vector

_RECENCY_PER_HOUR = 0.995
_BATCH = 64

# The weight of each part of a score.
PROFILES: Mapping[str, Mapping[str, float]] = {
    "paper": {"recency": 1.0, "importance": 1.0, "meaning": 1.0},
    "question": {"meaning": 0.7, "words": 0.3, "person": 0.3, "recency": 0.03},
    "now": {"meaning": 0.5, "words": 0.2, "person": 0.3, "recency": 0.6, "importance": 0.6},
}


@dataclass(frozen=True)
class Hit:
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
    """The best `k`, best first. "I" and "my" in the query mean `asker`. Changes nothing."""
    named = [name for name in stream.people() if mentions(query, name)]
    if asker and re.search(r"\b(i|my)\b", query, re.IGNORECASE):
        named.append(asker)
    ids, cosines = stream.vectors.cosines(stream.embedder.embed(query))
    if not len(ids):
        return []
    rows = stream.store.query(
        "SELECT accessed_s, importance, name FROM records r LEFT JOIN people p ON p.id = speaker_id ORDER BY r.id"
    )[: len(ids)]
    age_h = np.maximum(now.timestamp() - np.array([row[0] for row in rows]), 0) / 3600
    bm25 = np.zeros(len(ids), np.float32)
    if terms := " OR ".join(f'"{word}"' for word in dict.fromkeys(content_words(query))):
        sql = "SELECT rowid, -rank FROM words WHERE words MATCH ? AND rowid <= ?"
        for record_id, strength in stream.store.query(sql, (terms, int(ids[-1]))):
            bm25[np.searchsorted(ids, record_id)] = strength
    measures = {
        "meaning": _scaled(cosines),
        "words": _scaled(bm25),
        "recency": _scaled(_RECENCY_PER_HOUR**age_h),
        "importance": _scaled(np.array([row[1] for row in rows])),
        "person": np.array([row[2] in named for row in rows], np.float32),
    }
    parts = {name: weight * measures[name] for name, weight in PROFILES[profile].items()}
    scores = np.sum(list(parts.values()), axis=0)
    order = np.lexsort((-ids, -scores))
    hits: list[Hit] = []
    for start in range(0, len(order), _BATCH):
        places = {int(ids[place]): place for place in order[start : start + _BATCH]}
        for memory in stream.get_many(places):
            if memory.source in sources and audience.may_hear(memory):
                place = places[memory.id]
                hits.append(Hit(memory, float(scores[place]), {name: float(parts[name][place]) for name in parts}))
        if len(hits) >= k:
            break
    return hits[:k]


def _scaled(values: Vector) -> Vector:
    spread = values.max() - values.min()
    return (values - values.min()) / spread if spread else np.zeros_like(values)
