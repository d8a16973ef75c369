"""Picks out the memories that a request to forget covers. `MemoryStream.forget` erases them."""

from datetime import datetime

from robot_agent.memory.audience import Audience
from robot_agent.memory.erasing import items_naming
from robot_agent.memory.stream import MemoryStream
from robot_agent.memory.words import names, words

_ON_TOPIC = 0.55


def about_topic(stream: MemoryStream, topic: str, audience: Audience) -> list[int]:
    """Those that hold all its words, or are close to it in meaning. Common words alone ("my will") are a phrase."""
    if not (wanted := stream.lexicon.content_words(topic)):
        return _audible(stream, _matching(stream, f'"{" ".join(words(topic))}"'), audience) if words(topic)[1:] else []
    with stream.store.snapshot():
        stream.index.catch_up()
        close = stream.index["id"][stream.index.cosines(stream.embedder.embed(topic)) >= _ON_TOPIC]
        return _audible(
            stream, [*_matching(stream, " AND ".join(map(stream.lexicon.any_form, wanted))), *close.tolist()], audience
        )


def about_person(stream: MemoryStream, name: str, audience: Audience) -> list[int]:
    """What they said or confided, sightings of them, their face and voice, and whatever names them."""
    theirs = [
        record_id
        for role in ("speaker", "subject", "owner")
        for (record_id,) in stream.store.query(
            f"SELECT id FROM records WHERE {role}_id = (SELECT id FROM people WHERE name = ?)", (name,)
        )
    ]
    found = stream.get_many(_matching(stream, f'"{" ".join(words(name))}"'))
    naming = [memory.id for memory in found if names(memory.text, name)]
    promised = [record_id for _, record_id in items_naming(stream.store, name) if record_id]
    return _audible(stream, [*theirs, *naming, *promised], audience)


def between(stream: MemoryStream, start: datetime, end: datetime, audience: Audience) -> list[int]:
    """Those from `start` up to `end`, with any stay that reaches into that time."""
    sql = "SELECT id FROM records WHERE ifnull(until_s, time_s) >= ? AND time_s < ?"
    return _audible(stream, [row[0] for row in stream.store.query(sql, (start.timestamp(), end.timestamp()))], audience)


def _matching(stream: MemoryStream, expression: str) -> list[int]:
    return [row[0] for row in stream.store.query("SELECT rowid FROM words WHERE words MATCH ?", (expression,))]


def _audible(stream: MemoryStream, ids: list[int], audience: Audience) -> list[int]:
    if not audience.listeners:
        return list(dict.fromkeys(ids))
    return [memory.id for memory in stream.get_many(ids) if audience.may_hear(memory)]
