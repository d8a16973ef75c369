"""A memory as rows of the file, and back."""

import json
from collections.abc import Sequence
from datetime import datetime, timedelta, timezone
from typing import Any

from robot_agent.memory.lexicon import Lexicon
from robot_agent.memory.record import Draft, Memory, Source, Visibility
from robot_agent.memory.vectors import packed
from robot_agent.models.embedder import Vector
from robot_agent.store.database import Store

IN_LIST = "IN (SELECT value FROM json_each(?))"
_SELECT = """
SELECT r.id, source, text, time_s, utc_offset_s, until_s, importance, speaker.name, subject.name, room, visibility,
    owner.name, ref, superseded_by, accessed_s,
    (SELECT json_group_array(name) FROM witnesses JOIN people ON people.id = person_id WHERE record_id = r.id),
    (SELECT json_group_array(source_id) FROM derivations WHERE record_id = r.id AND cited),
    (SELECT json_group_array(source_id) FROM derivations WHERE record_id = r.id AND NOT cited)
FROM records r
LEFT JOIN people speaker ON speaker.id = speaker_id
LEFT JOIN people subject ON subject.id = subject_id
LEFT JOIN people owner ON owner.id = owner_id
"""


def select(store: Store, clauses: str, values: Sequence[Any]) -> list[Memory]:
    """`clauses` follow WHERE, and call the table of records `r`."""
    return [_memory(row) for row in store.query(f"{_SELECT} WHERE {clauses}", values)]


def insert(store: Store, draft: Draft, vector: Vector, lexicon: Lexicon, wanted_id: int = 0) -> int:
    """Store a draft whose importance and visibility are final. It gets `wanted_id` if that is beyond all so far."""
    is_free = wanted_id and not store.query(
        "SELECT 1 FROM sqlite_sequence WHERE name = 'records' AND seq >= ?", (wanted_id,)
    )
    matter = lexicon.matter_of(draft.text, draft.speaker) if draft.source in (Source.TOLD, Source.GIVEN) else None
    period = lexicon.period_in(draft.text, draft.time.date())
    row = {
        "id": wanted_id if is_free else None,
        "source": draft.source.value,
        "text": draft.text,
        "time_s": draft.time.timestamp(),
        "utc_offset_s": int((draft.time.utcoffset() or timedelta()).total_seconds()),
        "until_s": draft.until and draft.until.timestamp(),
        "accessed_s": draft.time.timestamp(),
        "importance": draft.importance,
        "speaker_id": person_id(store, draft.speaker),
        "subject_id": person_id(store, draft.subject),
        "room": draft.room,
        "visibility": draft.visibility.value,
        "owner_id": person_id(store, draft.owner),
        "ref": draft.ref,
        "matter": matter and matter.key,
        "first_day": period and period.first.toordinal(),
        "last_day": period and period.last.toordinal(),
    }
    sql = f"INSERT INTO records ({', '.join(row)}) VALUES ({', '.join('?' * len(row))})"
    record_id = store.insert(sql, list(row.values()))
    for name in draft.witnesses:
        store.query("INSERT OR IGNORE INTO witnesses VALUES (?, ?)", (record_id, person_id(store, name)))
    for source_id in (*draft.evidence, *draft.shown):
        link = (record_id, source_id, source_id in draft.evidence)
        store.query("INSERT OR IGNORE INTO derivations VALUES (?, ?, ?)", link)
    store.query("INSERT INTO vectors VALUES (?, ?)", (record_id, packed(vector).tobytes()))
    return record_id


def person_id(store: Store, name: str | None) -> int | None:
    if name is None:
        return None
    known = store.query("SELECT id FROM people WHERE name = ?", (name,))
    return int(known[0][0]) if known else store.insert("INSERT INTO people (name) VALUES (?)", (name,))


def _memory(row: Sequence[Any]) -> Memory:
    memory_id, source, text, time_s, offset_s, until_s, importance, speaker, subject, room, visibility, *rest = row
    owner, ref, superseded_by, accessed_s, witnesses, evidence, shown = rest
    offset = timezone(timedelta(seconds=offset_s))
    return Memory(
        id=memory_id,
        source=Source(source),
        text=text,
        time=datetime.fromtimestamp(time_s, offset),
        until=None if until_s is None else datetime.fromtimestamp(until_s, offset),
        accessed=None if accessed_s == time_s else datetime.fromtimestamp(accessed_s, offset),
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
