"""The one connection to a memory file, and its transactions."""

import os
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from robot_agent.errors import MemoryFileError
from robot_agent.store import schema

_LOCK_WAIT_S = 5.0


class Store:
    """An open memory file. Use it from one thread at a time."""

    def __init__(self, path: Path, *, create: bool, read_only: bool = False) -> None:
        self.path = path
        self._stale_callbacks: list[Callable[[], None]] = []
        self._needs_scrub = False
        if not path.exists():
            if not create:
                raise MemoryFileError(f"{path}: no such memory file; check the path")
            _create_private_file(path)
        with self._explained():
            self._connection = sqlite3.connect(path, _LOCK_WAIT_S, isolation_level=None, check_same_thread=False)
        try:
            self._prepare(create)
            self.query(f"PRAGMA query_only = {read_only}")
        except BaseException:
            self._connection.close()
            raise

    def close(self) -> None:
        self._connection.close()

    def query(self, sql: str, values: Sequence[Any] = ()) -> list[Any]:
        with self._explained():
            return self._connection.execute(sql, values).fetchall()

    def insert(self, sql: str, values: Sequence[Any]) -> int:
        with self._explained():
            return self._connection.execute(sql, values).lastrowid or 0

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All or nothing, and on disk when the block ends. A nested block joins the outer one."""
        if self._connection.in_transaction:
            yield
            return
        self.query("BEGIN IMMEDIATE")
        try:
            yield
            self.query("COMMIT")
        except BaseException:
            self._connection.rollback()
            self._drop_caches()
            raise
        if self._needs_scrub:
            self._needs_scrub = False
            self.query("PRAGMA wal_checkpoint(TRUNCATE)")

    def on_stale(self, callback: Callable[[], None]) -> None:
        """Call back whenever cached copies of rows can no longer be trusted: after an erasure or a rollback."""
        self._stale_callbacks.append(callback)

    def erased(self) -> None:
        """Leave no byte of what this transaction deleted, in the word index or in the journal."""
        self.query("INSERT INTO words (words) VALUES ('optimize')")
        self._needs_scrub = True
        self._drop_caches()

    def _drop_caches(self) -> None:
        for callback in self._stale_callbacks:
            callback()

    def _prepare(self, create: bool) -> None:
        is_new = not self.query("SELECT 1 FROM sqlite_master LIMIT 1")
        if is_new and not create:
            raise MemoryFileError(f"{self.path}: the file is empty; name a memory file")
        if not is_new and self.query("PRAGMA application_id")[0][0] != schema.APPLICATION_ID:
            raise MemoryFileError(f"{self.path}: another program's database; name a memory file")
        if self.query("PRAGMA user_version")[0][0] > schema.VERSION:
            raise MemoryFileError(f"{self.path}: written by a newer robot_agent; upgrade to open it")
        for pragma in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON", "secure_delete = ON"):
            self.query(f"PRAGMA {pragma}")
        if is_new:
            with self.transaction():
                for statement in schema.STATEMENTS:
                    self.query(statement)
                self.query(f"PRAGMA application_id = {schema.APPLICATION_ID}")
                self.query(f"PRAGMA user_version = {schema.VERSION}")

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.IntegrityError, sqlite3.ProgrammingError):
            raise
        except sqlite3.DatabaseError as error:
            raise MemoryFileError(f"{self.path}: {error}; check the path and the disk, or restore a backup") from error


def _create_private_file(path: Path) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        os.close(os.open(path, os.O_CREAT | os.O_WRONLY, 0o600))
    except OSError as error:
        raise MemoryFileError(f"{path}: cannot be created ({error.strerror}); choose another path") from None
