"""Picks out the memories that a request to forget covers. `MemoryStream.forget` erases them."""

from datetime import datetime

from robot_agent.memory.audience import Audience
from robot_agent.memory.stream import MemoryStream
from robot_agent.memory.words import content_words

_ON_TOPIC = 0.55


def about_topic(stream: MemoryStream, topic: str, audience: Audience) -> list[int]:
    """Those that hold all its words, or are close to it in meaning."""
    ids, cosines = stream.vectors.cosines(stream.embedder.embed(topic))
    return _audible(stream, [*_holding(stream, content_words(topic)), *ids[cosines >= _ON_TOPIC].tolist()], audience)


def about_person(stream: MemoryStream, name: str, audience: Audience) -> list[int]:
    """What they said, sightings of them, and whatever names them."""
    sql = "SELECT r.id FROM records r JOIN people p ON p.id IN (speaker_id, subject_id) WHERE p.name = ?"
    return _audible(
        stream, [*(row[0] for row in stream.store.query(sql, (name,))), *_holding(stream, [name])], audience
    )


def between(stream: MemoryStream, start: datetime, end: datetime, audience: Audience) -> list[int]:
    sql = "SELECT id FROM records WHERE time_s >= ? AND time_s < ?"
    return _audible(stream, [row[0] for row in stream.store.query(sql, (start.timestamp(), end.timestamp()))], audience)


def _holding(stream: MemoryStream, words: list[str]) -> list[int]:
    terms = " ".join('"' + word.replace('"', "") + '"' for word in words)
    return (
        [row[0] for row in stream.store.query("SELECT rowid FROM words WHERE words MATCH ?", (terms,))] if terms else []
    )


def _audible(stream: MemoryStream, ids: list[int], audience: Audience) -> list[int]:
    return [memory.id for memory in stream.get_many(ids) if audience.may_hear(memory)]
