"""Reads whatever can be imported, and adds all of it or nothing."""

from collections import defaultdict, deque
from collections.abc import Hashable, Sequence
from dataclasses import replace
from datetime import datetime
from pathlib import Path

from robot_agent.civil_time import Zone
from robot_agent.config import read_text
from robot_agent.memory import rows
from robot_agent.memory.record import Draft
from robot_agent.memory.stream import MemoryStream
from robot_agent.store.database import Store
from robot_agent.transfer.entries import MAX_FILE_BYTES, Entry
from robot_agent.transfer.json_lines import read_lines
from robot_agent.transfer.prose import read_prose
from robot_agent.transfer.smallville import read_persona

_PROSE_SUFFIXES = ("", ".txt", ".text", ".md", ".markdown")


def read_entries(path: Path, zone: Zone, now: datetime) -> list[Entry]:
    if path.is_dir():
        return read_persona(path, zone, now)
    content = read_text(path, MAX_FILE_BYTES)
    if path.suffix.lower() in _PROSE_SUFFIXES and not content.lstrip().startswith(("{", "[{")):
        return read_prose(str(path), content, now)
    return read_lines(path, content, zone)


def add_entries(stream: MemoryStream, entries: Sequence[Entry]) -> int:
    """Add those that the file does not hold yet, and say how many they were."""
    store = stream.store
    # Embedding is the slow part, and is done before the lock is taken, so that a running robot is not kept waiting.
    with store.snapshot():
        known = _already_stored(store, entries)
    vectors = {row: stream.embedder.embed(entry.draft.text) for row, entry in enumerate(entries) if row not in known}
    with store.transaction():
        known = _already_stored(store, entries)
        was_empty = not store.query("SELECT 1 FROM records LIMIT 1")
        ids = {entries[row].id: memory_id for row, memory_id in known.items()}
        added: dict[int, Entry] = {}
        for row, entry in enumerate(entries):
            if row not in known:
                vector = vectors.pop(row) if row in vectors else stream.embedder.embed(entry.draft.text)
                evidence, shown = (
                    tuple(ids[each] for each in cited) for cited in (entry.draft.evidence, entry.draft.shown)
                )
                wanted_id = (entry.id or 0) if entry.is_exported else 0
                memory_id = ids[entry.id] = stream.keep(
                    replace(entry.draft, evidence=evidence, shown=shown), vector, wanted_id
                )
                added[memory_id] = entry
                if not (entry.is_exported and was_empty):
                    stream.settle(memory_id)
        for memory_id, entry in added.items():
            _restore_state(stream, memory_id, entry, ids)
    return len(added)


def _restore_state(stream: MemoryStream, memory_id: int, entry: Entry, ids: dict[int | None, int]) -> None:
    if entry.superseded_by:
        stream.supersede(memory_id, ids[entry.superseded_by])
    if entry.accessed:
        stream.touch([memory_id], entry.accessed)
    for kind, data in entry.items:
        stream.store.insert("INSERT INTO items (type, record_id, data) VALUES (?, ?, ?)", (kind, memory_id, data))


def _already_stored(store: Store, entries: Sequence[Entry]) -> dict[int, int]:
    """Memory ids, by place in `entries`. A memory stands for one entry, so what was said twice is kept twice."""
    stored: dict[Hashable, deque[int]] = defaultdict(deque)
    for time_s in {entry.draft.time.timestamp() for entry in entries if entry.is_dated}:
        for memory in rows.select(store, "time_s = ? ORDER BY r.id", (time_s,)):
            stored[_identity(memory, is_dated=True)].append(memory.id)
    if not all(entry.is_dated for entry in entries):
        for memory in rows.select(store, "source = 'given' ORDER BY r.id", ()):
            stored[_identity(memory, is_dated=False)].append(memory.id)
    matches = ((row, stored.get(_identity(entry.draft, is_dated=entry.is_dated))) for row, entry in enumerate(entries))
    return {row: ids.popleft() for row, ids in matches if ids}


def _identity(draft: Draft, *, is_dated: bool) -> Hashable:
    if not is_dated:
        return draft.text
    return draft.source, draft.text, draft.time.timestamp(), (draft.speaker or "").casefold(), draft.ref, draft.room
