"""One memory a line, as JSON: what `memory export` writes, and the plainer lines that anyone can write."""

import json
import logging
from collections.abc import Iterator
from datetime import datetime, timedelta, timezone
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from robot_agent.civil_time import Zone
from robot_agent.config import unknown
from robot_agent.errors import InputError
from robot_agent.memory import rows
from robot_agent.memory.record import Draft, Memory, Source, Visibility, check_text, check_time
from robot_agent.store.database import Store
from robot_agent.transfer.entries import Entry

_MAX_LINE_CHARS = 2_000_000
_BATCH = 1000
_Name = Annotated[str, Field(max_length=200)]
_Id = Annotated[int, Field(ge=1, lt=2**31)]


class _Item(BaseModel):
    type: _Name
    data: dict[str, Any]


class _Plain(BaseModel):
    model_config = ConfigDict(allow_inf_nan=False)

    text: str
    time: str
    speaker: _Name | None = None
    ref: _Name | int | None = None
    importance: float | None = Field(None, ge=1, le=10)


class _Exported(_Plain):
    id: _Id
    source: Source
    kind: str = ""
    utc_offset_s: int | None = Field(None, gt=-86_400, lt=86_400)
    until: str | None = None
    accessed: str | None = None
    subject: _Name | None = None
    room: _Name | None = None
    witnesses: tuple[_Name, ...] = ()
    visibility: Visibility = Visibility.HOUSEHOLD
    owner: _Name | None = None
    evidence: tuple[_Id, ...] = ()
    shown: tuple[_Id, ...] = ()
    superseded_by: _Id | None = None
    items: tuple[_Item, ...] = ()


def line_of(memory: Memory) -> dict[str, Any]:
    def civil(instant: datetime | None) -> str | None:
        return instant.replace(tzinfo=None).isoformat() if instant else None

    return {
        "id": memory.id,
        "kind": memory.source.kind,
        "source": memory.source.value,
        "text": memory.text,
        "time": civil(memory.time),
        "utc_offset_s": int((memory.time.utcoffset() or timedelta()).total_seconds()),
        "until": civil(memory.until),
        "accessed": civil(memory.accessed),
        "visibility": memory.visibility.value,
        "witnesses": sorted(memory.witnesses),
        "evidence": sorted(memory.evidence),
        "shown": sorted(memory.shown),
    } | {
        key: getattr(memory, key)
        for key in ("importance", "speaker", "subject", "room", "owner", "ref", "superseded_by")
    }


def export_lines(store: Store) -> Iterator[dict[str, Any]]:
    """The file as it stood when the first line was asked for."""
    with store.snapshot():
        last_id = 0
        while batch := rows.select(store, "r.id > ? ORDER BY r.id LIMIT ?", (last_id, _BATCH)):
            last_id = batch[-1].id
            for memory in batch:
                items = store.query("SELECT type, data FROM items WHERE record_id = ? ORDER BY id", (memory.id,))
                yield line_of(memory) | {"items": [{"type": kind, "data": json.loads(data)} for kind, data in items]}


def read_lines(path: Path, content: str, zone: Zone) -> list[Entry]:
    entries: dict[int, Entry] = {}
    ignored: set[str] = set()
    for number, line in enumerate(content.split("\n"), 1):
        # Files that were joined end to end carry a byte order mark in the middle.
        if line := line.strip().lstrip("\ufeff"):
            try:
                entries[number] = _entry(line, zone, ignored)
            except InputError as error:
                raise InputError(f"{path}, line {number}: {error}") from None
    _check_links(path, entries)
    for key in sorted(ignored)[:5]:
        logging.getLogger(__name__).warning("%s: ignored %s", path, unknown("key", key, _Plain.model_fields))
    return sorted(entries.values(), key=lambda entry: (entry.id is None, entry.id or 0))


def _entry(line: str, zone: Zone, ignored: set[str]) -> Entry:
    if len(line) > _MAX_LINE_CHARS:
        raise InputError(f"longer than the limit of {_MAX_LINE_CHARS:,} characters; split it")
    try:
        content = json.loads(line)
    except (ValueError, RecursionError):
        content = None
    if not isinstance(content, dict):
        raise InputError('not a JSON object; write each line like {"text": "...", "time": "2027-05-08T13:56:00"}')
    schema = _Exported if content.keys() >= {"id", "source", "kind"} else _Plain
    ignored |= content.keys() - schema.model_fields.keys()
    try:
        row = schema.model_validate(content)
    except ValidationError as error:
        first = error.errors()[0]
        problem = "it is missing; add it" if first["type"] == "missing" else first["msg"].removeprefix("Input ")
        raise InputError(f"{first['loc'][0]}: {problem}") from None
    check_text(row.text)
    speaker = (row.speaker or "").strip() or None
    common: dict[str, Any] = {"text": row.text, "speaker": speaker, "importance": row.importance}
    common["ref"] = None if row.ref is None else str(row.ref)
    if isinstance(row, _Exported):
        return _exported_entry(row, common, zone)
    return Entry(Draft(source=Source.TOLD if speaker else Source.GIVEN, time=_moment(row.time, zone), **common))


def _exported_entry(row: _Exported, common: dict[str, Any], zone: Zone) -> Entry:
    def moment(text: str) -> datetime:
        return _moment(text, zone, row.utc_offset_s)

    kept = {
        key: getattr(row, key) for key in ("subject", "room", "witnesses", "visibility", "owner", "evidence", "shown")
    }
    until, accessed = (moment(text) if text else None for text in (row.until, row.accessed))
    return Entry(
        Draft(source=row.source, time=moment(row.time), until=until, **common, **kept),
        row.id,
        is_exported=True,
        superseded_by=row.superseded_by,
        accessed=accessed,
        items=tuple((item.type, json.dumps(item.data)) for item in row.items),
    )


def _moment(text: str, zone: Zone, utc_offset_s: int | None = None) -> datetime:
    if utc_offset_s is None:
        return check_time(zone.parse(text))
    try:
        civil = datetime.fromisoformat(text)
    except ValueError:
        return check_time(zone.parse(text))
    return check_time(civil if civil.tzinfo else civil.replace(tzinfo=timezone(timedelta(seconds=utc_offset_s))))


def _check_links(path: Path, entries: dict[int, Entry]) -> None:
    lines: dict[int, int] = {}
    for number, entry in entries.items():
        if entry.id and lines.setdefault(entry.id, number) != number:
            raise InputError(
                f"{path}, line {number}: id {entry.id} is on line {lines[entry.id]} too; import each export by itself"
            )
    for number, entry in entries.items():
        for cited in (*entry.draft.evidence, *entry.draft.shown):
            if cited not in lines or cited >= (entry.id or 0):
                raise InputError(f"{path}, line {number}: rests on {cited}, which is no earlier id in the file; add it")
        if entry.superseded_by and entry.superseded_by not in lines:
            raise InputError(f"{path}, line {number}: superseded_by: the file has no id {entry.superseded_by}; add it")
