"""What went wrong with a memory file, in words that name the cure."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from robot_agent.errors import MemoryFileError

READ_ONLY = "the file or its folder is read-only; make both writable, or work on a copy"
DAMAGED = (
    "damaged, or not a memory file; check the path, or put a backup in its place with `robot-agent memory restore`"
)
# Python 3.10 gives SQLite's messages, but not its codes.
_CAUSES = {
    "disk is full": "the disk is full; free some space and try again",
    "locked": "locked by another program; let that finish, or close it, and try again",
    "readonly": READ_ONLY,
    "unable to open": "cannot be opened; check the path, and the permissions of the file and its folder",
    "disk I/O": "the disk refused to read or write; check its free space and its health",
}
_SIGNS_OF_DAMAGE = ("malformed", "not a database", "corrupt", "decode", "no such", "vtable", "file format")


class UnusableFileError(MemoryFileError):
    """The file is damaged or too new, so that trying again will not help."""


@contextmanager
def explained(path: Path) -> Iterator[None]:
    try:
        yield
    except (sqlite3.IntegrityError, sqlite3.ProgrammingError):
        raise
    except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
        if any(sign in str(error) for sign in _SIGNS_OF_DAMAGE):
            raise UnusableFileError(f"{path}: {DAMAGED}") from error
        cause = next((cause for sign, cause in _CAUSES.items() if sign in str(error)), f"{error}; check the disk")
        raise MemoryFileError(f"{path}: {cause}") from error
    except OSError as error:
        raise MemoryFileError(f"{path}: {error.strerror}; check the path, its permissions and the disk") from error
