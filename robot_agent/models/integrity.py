"""Notices cached files that have been damaged since they were stored."""

import hashlib
import json
import os
import re
from contextlib import suppress
from pathlib import Path

from platformdirs import user_cache_path


def cache_folder() -> Path:
    return user_cache_path("robot_agent")


def is_intact(path: Path) -> bool:
    """Whether the file exists as it was stored. It is read only when its size or time has changed."""
    if not path.is_file():
        return False
    path = path.resolve()
    try:
        expected, size_and_time = json.loads(_record_path(path).read_text())
    except (OSError, ValueError, TypeError):
        # Another program fetched it. The hub's cache names a large file after its SHA-256.
        expected, size_and_time = path.name if re.fullmatch("[0-9a-f]{64}", path.name) else None, None
    if size_and_time == _size_and_time(path):
        return True
    digest = _sha256(path)
    if expected not in (None, digest):
        return False
    _write_record(path, digest)
    return True


def record_intact(path: Path) -> None:
    """Take the file's present content as correct."""
    _write_record(path.resolve(), _sha256(path))


def recheck_on_next_use() -> None:
    """Have every file read in full once more, which also finds damage that left its size and time alone."""
    for record in (cache_folder() / "checksums").glob("*.json"):
        with suppress(OSError, ValueError, LookupError, TypeError):
            record.write_text(json.dumps([json.loads(record.read_text())[0], None]))


def _record_path(path: Path) -> Path:
    return cache_folder() / "checksums" / f"{path.parent.name}--{path.name}.json"


def _write_record(path: Path, digest: str) -> None:
    record = _record_path(path)
    with suppress(OSError):  # A read-only cache still works; it is only checked more slowly.
        record.parent.mkdir(parents=True, exist_ok=True)
        draft = record.with_suffix(f".{os.getpid()}")
        draft.write_text(json.dumps([digest, _size_and_time(path)]))
        draft.replace(record)


def _size_and_time(path: Path) -> list[int]:
    status = path.stat()
    return [status.st_size, status.st_mtime_ns]


def _sha256(path: Path) -> str:
    digest = hashlib.sha256()
    with path.open("rb") as file:
        while block := file.read(1 << 20):
            digest.update(block)
    return digest.hexdigest()
