"""The memory stream: adding, reading, changing and erasing memories."""

import json
from collections.abc import Collection, Iterable, Sequence
from datetime import datetime, timedelta, timezone
from typing import Any

from robot_agent.errors import InputError
from robot_agent.memory.audience import Audience
from robot_agent.memory.importance import ImportanceScale
from robot_agent.memory.record import MAX_TEXT_CHARS, Draft, Memory, Source, Visibility
from robot_agent.memory.vectors import VectorIndex
from robot_agent.models.embedder import Embedder
from robot_agent.store.database import Store

_SELECT = """
SELECT r.id, source, text, time_s, utc_offset_s, until_s, importance, speaker.name, subject.name, room, visibility,
    owner.name, ref, superseded_by,
    (SELECT json_group_array(name) FROM witnesses JOIN people ON people.id = person_id WHERE record_id = r.id),
    (SELECT json_group_array(source_id) FROM derivations WHERE record_id = r.id AND cited),
    (SELECT json_group_array(source_id) FROM derivations WHERE record_id = r.id AND NOT cited)
FROM records r
LEFT JOIN people speaker ON speaker.id = speaker_id
LEFT JOIN people subject ON subject.id = subject_id
LEFT JOIN people owner ON owner.id = owner_id
"""
_CLOSURE = """
WITH RECURSIVE closure(id) AS (
    SELECT value FROM json_each(?) UNION SELECT record_id FROM derivations JOIN closure ON source_id = closure.id
) SELECT id FROM closure WHERE id IN (SELECT id FROM records)
"""


class MemoryStream:
    def __init__(self, store: Store, embedder: Embedder) -> None:
        self.store = store
        self.embedder = embedder
        self.vectors = VectorIndex(store)
        self._importance = ImportanceScale(embedder)
        store.on_stale(embedder.embed.cache_clear)

    def add(self, draft: Draft) -> Memory:
        if not draft.text.strip() or len(draft.text) > MAX_TEXT_CHARS:
            raise InputError(f"a memory holds 1 to {MAX_TEXT_CHARS:,} characters, not {len(draft.text.strip()):,}")
        vector = self.embedder.embed(draft.text)
        with self.store.transaction():
            importance = draft.importance or self._importance.score(vector, self.vectors.recent_likeness(vector))
            sources = self.get_many([*draft.evidence, *draft.shown])
            visibility, owner = _narrowest([draft, *sources])
            row = {
                "source": draft.source.value,
                "text": draft.text,
                "time_s": draft.time.timestamp(),
                "utc_offset_s": int((draft.time.utcoffset() or timedelta()).total_seconds()),
                "until_s": draft.until and draft.until.timestamp(),
                "accessed_s": draft.time.timestamp(),
                "importance": importance,
                "speaker_id": self._person_id(draft.speaker),
                "subject_id": self._person_id(draft.subject),
                "room": draft.room,
                "visibility": visibility.value,
                "owner_id": self._person_id(owner),
                "ref": draft.ref,
            }
            sql = f"INSERT INTO records ({', '.join(row)}) VALUES ({', '.join('?' * len(row))})"
            record_id = self.store.insert(sql, list(row.values()))
            for name in draft.witnesses:
                self.store.query("INSERT OR IGNORE INTO witnesses VALUES (?, ?)", (record_id, self._person_id(name)))
            for source in sources:
                link = (record_id, source.id, source.id in draft.evidence)
                self.store.query("INSERT OR IGNORE INTO derivations VALUES (?, ?, ?)", link)
            self.vectors.add(record_id, vector)
        return self.get_many([record_id])[0]

    def get(self, memory_id: int | None) -> Memory | None:
        return next(iter(self.get_many([] if memory_id is None else [memory_id])), None)

    def get_many(self, ids: Iterable[int]) -> list[Memory]:
        """Those that still exist, in the order asked for."""
        wanted = list(dict.fromkeys(ids))
        rows = self.store.query(f"{_SELECT} WHERE r.id IN (SELECT value FROM json_each(?))", (json.dumps(wanted),))
        found = {row[0]: _memory(row) for row in rows}
        return [found[memory_id] for memory_id in wanted if memory_id in found]

    def latest(
        self,
        audience: Audience,
        sources: Collection[Source],
        limit: int,
        *,
        since: datetime | None = None,
        speaker: str | None = None,
        subject: str | None = None,
    ) -> list[Memory]:
        """Of the newest `limit` that match, those that the audience may hear, newest first."""
        conditions = [f"source IN ({', '.join('?' * len(sources))})"]
        values: list[Any] = [source.value for source in sources]
        for condition, value in (
            ("time_s >= ?", since and since.timestamp()),
            ("speaker_id = (SELECT id FROM people WHERE name = ?)", speaker),
            ("subject_id = (SELECT id FROM people WHERE name = ?)", subject),
        ):
            if value is not None:
                conditions.append(condition)
                values.append(value)
        sql = f"{_SELECT} WHERE {' AND '.join(conditions)} ORDER BY time_s DESC, r.id DESC LIMIT ?"
        return [memory for row in self.store.query(sql, [*values, limit]) if audience.may_hear(memory := _memory(row))]

    def people(self) -> list[str]:
        """Everyone who has spoken or been seen."""
        return [name for (name,) in self.store.query("SELECT name FROM people ORDER BY id")]

    def extend(self, memory_id: int, until: datetime) -> None:
        """What the memory describes was still so at `until`."""
        self.store.query("UPDATE records SET until_s = ? WHERE id = ?", (until.timestamp(), memory_id))

    def touch(self, ids: Iterable[int], now: datetime) -> None:
        """Using a memory makes it recent again."""
        for memory_id in ids:
            self.store.query("UPDATE records SET accessed_s = ? WHERE id = ?", (now.timestamp(), memory_id))

    def set_importance(self, memory_id: int, importance: float) -> None:
        self.store.query("UPDATE records SET importance = ? WHERE id = ?", (importance, memory_id))

    def supersede(self, old_id: int, new_id: int) -> None:
        """Keep the older memory as history."""
        self.store.query("UPDATE records SET superseded_by = ? WHERE id = ?", (new_id, old_id))

    def confide(self, memory_id: int, owner: str | None) -> None:
        """Make a confidence of a stored memory, and of all that was derived from it."""
        with self.store.transaction():
            for memory in self.get_many(self._closure([memory_id])):
                secret = Draft(
                    source=memory.source, text="", time=memory.time, visibility=Visibility.OWNER, owner=owner
                )
                visibility, sole_owner = _narrowest([memory, secret])
                sql = "UPDATE records SET visibility = ?, owner_id = ? WHERE id = ?"
                self.store.query(sql, (visibility.value, self._person_id(sole_owner), memory.id))

    def forget(self, ids: Iterable[int]) -> int:
        """Erase memories with all that was derived from them, and say how many went."""
        with self.store.transaction():
            doomed = self._closure(ids)
            self.store.query("DELETE FROM records WHERE id IN (SELECT value FROM json_each(?))", (json.dumps(doomed),))
            self.store.erased()
        return len(doomed)

    def _closure(self, ids: Iterable[int]) -> list[int]:
        return [row[0] for row in self.store.query(_CLOSURE, (json.dumps(list(ids)),))]

    def _person_id(self, name: str | None) -> int | None:
        if name is None:
            return None
        known = self.store.query("SELECT id FROM people WHERE name = ?", (name,))
        return int(known[0][0]) if known else self.store.insert("INSERT INTO people (name) VALUES (?)", (name,))


def _narrowest(parts: Sequence[Draft]) -> tuple[Visibility, str | None]:
    visibility = max((part.visibility for part in parts), key=list(Visibility).index)
    if visibility is not Visibility.OWNER:
        return visibility, None
    owners = {part.owner for part in parts if part.visibility is Visibility.OWNER}
    return (visibility, owners.pop()) if len(owners) == 1 and None not in owners else (Visibility.NOBODY, None)


def _memory(row: Sequence[Any]) -> Memory:
    memory_id, source, text, time_s, offset_s, until_s, importance, speaker, subject, room, visibility, *rest = row
    owner, ref, superseded_by, witnesses, evidence, shown = rest
    offset = timezone(timedelta(seconds=offset_s))
    return Memory(
        id=memory_id,
        source=Source(source),
        text=text,
        time=datetime.fromtimestamp(time_s, offset),
        until=None if until_s is None else datetime.fromtimestamp(until_s, offset),
        importance=importance,
        speaker=speaker,
        subject=subject,
        room=room,
        witnesses=tuple(json.loads(witnesses)),
        visibility=Visibility(visibility),
        owner=owner,
        ref=ref,
        evidence=tuple(json.loads(evidence)),
        shown=tuple(json.loads(shown)),
        superseded_by=superseded_by,
    )
