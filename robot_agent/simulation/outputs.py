"""Writes traces and reports, and never over anything precious."""

import json
import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from robot_agent.errors import InputError
from robot_agent.trace import TraceEntry

_SQLITE_HEADER = b"SQLite format 3\0"


def check_output(option: str, path: Path, precious: Iterable[Path]) -> None:
    """Refuse a path that cannot be written, or must not be. Nothing there is changed."""
    with explained(option, path):
        if any(_is_same(path, other) for other in precious) or _is_database(path):
            raise InputError(f"{option} {path}: that would overwrite an input or a memory file; name another file")
        existed = os.path.lexists(path)
        if not path.is_fifo():
            path.open("ab").close()
        if not existed:
            path.unlink()


@contextmanager
def explained(option: str, path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError(
            f"{option} {path}: cannot be written ({error.strerror}); name a file in a writable folder"
        ) from None


class TraceFile:
    """A trace as JSON lines. Checks the path when made, and changes nothing there until `start`."""

    def __init__(self, path: Path, inputs: Iterable[Path], memory: Path | None, *, appends: bool = False) -> None:
        self._path, self._mode = path, "ab" if appends else "wb"
        journals = (Path(f"{memory}{suffix}") for suffix in ("", "-wal", "-shm", "-journal") if memory)
        check_output("--trace", path, [*inputs, *journals])

    def start(self) -> None:
        with explained("--trace", self._path):
            # Unbuffered, so that the file can be followed and an interrupted run leaves whole lines.
            self._file = self._path.open(self._mode, buffering=0)

    def write(self, entry: TraceEntry) -> None:
        with explained("--trace", self._path):
            self._file.write(f"{json.dumps(entry.as_json())}\n".encode())

    def close(self) -> None:
        self._file.close()


def _is_same(first: Path, second: Path) -> bool:
    if first.exists() and second.exists():
        return first.samefile(second)
    return os.path.realpath(first) == os.path.realpath(second)


def _is_database(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(len(_SQLITE_HEADER)) == _SQLITE_HEADER
