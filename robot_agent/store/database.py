"""The one connection to a memory file, and its transactions."""

import glob
import itertools
import logging
import os
import sqlite3
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from robot_agent.errors import MemoryFileError
from robot_agent.store import schema
from robot_agent.store.failures import DAMAGED, READ_ONLY, UnusableFileError, explained
from robot_agent.store.scratch import scratch_folder

LOCK_WAIT_S = 5.0
# The suffixes of a memory file and its journal.
PARTS = ("", "-wal", "-shm")
# Writing a larger file afresh would hold a robot up for seconds, so that waits for `finish_erasing`.
_REWRITE_AT_ONCE_BYTES = 100_000_000
_RETRY_SCRUB_S = 30.0
_BEFORE_UPGRADE = ".before-upgrade"


class Store:
    """An open memory file. Use it from one thread at a time. Other processes may read and write it too."""

    def __init__(self, path: Path, *, create: bool, read_only: bool = False) -> None:
        self.path, self.read_only = path, read_only
        self.rollbacks = 0
        self._stale_callbacks: list[Callable[[], None]] = []
        self._scrub_at_s: float | None = None
        self._has_time = False
        self._data_version = 0
        with explained(path):
            self._connection = _connect(path, create, read_only)
        try:
            self._prepare(create)
        except BaseException:
            self._connection.close()
            raise

    def close(self) -> None:
        self._connection.close()

    def query(self, sql: str, values: Sequence[Any] = ()) -> list[Any]:
        with explained(self.path):
            return self._connection.execute(sql, values).fetchall()

    def insert(self, sql: str, values: Sequence[Any]) -> int:
        with explained(self.path):
            return self._connection.execute(sql, values).lastrowid or 0

    def meta(self, key: str) -> Any:
        return next((value for (value,) in self.query("SELECT value FROM meta WHERE key = ?", (key,))), None)

    def set_meta(self, key: str, value: int | bytes | str) -> None:
        self.query("INSERT OR REPLACE INTO meta VALUES (?, ?)", (key, value))

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All or nothing, and on disk when the block ends. A nested block joins the outer one."""
        if self._connection.in_transaction:
            yield
            return
        self.query("BEGIN IMMEDIATE")
        try:
            self._notice_other_writers()
            yield
            self.query("COMMIT")
        except BaseException:
            self._connection.rollback()
            self.rollbacks += 1
            self._drop_caches()
            raise
        self._scrub_if_due()

    @contextmanager
    def snapshot(self) -> Iterator[None]:
        """Read the file as it stands now, whatever others write meanwhile."""
        if self._connection.in_transaction:
            yield
            return
        self.query("BEGIN")
        try:
            self._notice_other_writers()
            yield
        finally:
            self._connection.rollback()

    @property
    def was_written_by_another(self) -> bool:
        """Since this connection's last transaction."""
        return bool(self.query("PRAGMA data_version")[0][0] != self._data_version)

    def on_stale(self, callback: Callable[[], None]) -> None:
        """Call back when cached rows cannot be trusted: after an erasure, a rollback or another process's write."""
        self._stale_callbacks.append(callback)

    def erased(self) -> None:
        """Leave no byte of what this transaction deleted. If the process dies first, the next writer sees to it."""
        self.query("INSERT INTO words (words) VALUES ('optimize')")
        self.set_meta("unscrubbed", (self.meta("unscrubbed") or 0) + 1)
        self._scrub_at_s = time.monotonic()
        self._drop_caches()

    def finish_erasing(self) -> None:
        """Clear the last traces of erased rows, however long that takes. Call it outside any transaction."""
        if self.meta("unscrubbed"):
            self._scrub(rewrite=True)

    def finish_erasing_after_commit(self) -> None:
        """The same, once the current transaction is over. A failure is only logged."""
        if self.meta("unscrubbed"):
            self._scrub_at_s, self._has_time = time.monotonic(), True

    def check(self) -> None:
        """Read every page, and raise if one is damaged."""
        if self.query("PRAGMA quick_check(1)") != [("ok",)]:
            raise UnusableFileError(f"{self.path}: {DAMAGED}")

    def copy_to(self, target: Path) -> None:
        """Write a private, self-contained copy. It appears whole or not at all, and replaces nothing."""
        with explained(target):
            if os.path.lexists(target):
                raise MemoryFileError(f"{target}: already exists; choose a new name")
            target.parent.mkdir(parents=True, exist_ok=True)
            with scratch_folder(target.parent) as scratch:
                partial = scratch / "part"
                partial.touch(0o600)
                try:
                    self.query("PRAGMA query_only = OFF")
                    self._connection.execute("VACUUM INTO CAST(? AS TEXT)", (os.fsencode(partial),))
                finally:
                    self.query(f"PRAGMA query_only = {self.read_only}")
                sync(partial)
                partial.rename(target)
            try:
                sync(target.parent)
            except BaseException:
                target.unlink()
                raise

    def take_content_of(self, other: "Store") -> None:
        """Become a copy of `other` in one transaction, which processes that have this file open will notice."""

        def give_up_if_locked(status: int, _remaining: int, _total: int) -> None:
            if status == 5:  # SQLITE_BUSY, on which Python would retry for ever.
                raise sqlite3.OperationalError("database is locked")

        with explained(self.path):
            other._connection.backup(self._connection, progress=give_up_if_locked)
        self._drop_caches()
        # It has been committed, so the caller must not be told that it failed.
        with suppress(MemoryFileError):
            self.query("PRAGMA wal_checkpoint(TRUNCATE)")

    def _notice_other_writers(self) -> None:
        seen, self._data_version = self._data_version, self.query("PRAGMA data_version")[0][0]
        if seen != self._data_version:
            self._drop_caches()

    def _drop_caches(self) -> None:
        for callback in self._stale_callbacks:
            callback()

    def _scrub_if_due(self) -> None:
        if self._scrub_at_s is None or time.monotonic() < self._scrub_at_s:
            return
        has_time, self._has_time = self._has_time, False
        try:
            size_bytes = self.query("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size")[0][0]
            self._scrub(rewrite=has_time or size_bytes <= _REWRITE_AT_ONCE_BYTES)
        except MemoryFileError as error:
            # The transaction has been committed, so its caller must not be told that it failed.
            self._scrub_at_s = time.monotonic() + _RETRY_SCRUB_S
            logging.getLogger(__name__).warning("traces of what was forgotten remain for now: %s", error)

    def _scrub(self, *, rewrite: bool) -> None:
        owed = self.meta("unscrubbed")
        with explained(self.path):
            for copy in self.path.parent.glob(f"{glob.escape(self.path.name)}{_BEFORE_UPGRADE}-*"):
                copy.unlink()
        if rewrite:
            # `secure_delete` zeroes a deleted row, but not the copies left behind when it moved between pages.
            self.query("VACUUM")
        if self.query("PRAGMA wal_checkpoint(TRUNCATE)")[0][0]:
            raise MemoryFileError(f"{self.path}: another program is still reading the old pages; close it")
        self._scrub_at_s = None
        if rewrite:
            self.query("DELETE FROM meta WHERE key = 'unscrubbed' AND value = ?", (owed,))

    def _prepare(self, create: bool) -> None:
        with self.snapshot():
            version = self._version()
        if not version and not create:
            raise UnusableFileError(f"{self.path}: the file is empty; name a memory file")
        for pragma in ("synchronous = FULL", "secure_delete = ON", "journal_size_limit = 8000000"):
            self.query(f"PRAGMA {pragma}")
        is_outdated = version < len(schema.MIGRATIONS)
        if is_outdated or not self.read_only:
            self.check()
            _make_private(self.path)
            self.query("PRAGMA journal_mode = WAL")
        if is_outdated:
            self._migrate(back_up=version > 0)
        self.query("PRAGMA foreign_keys = ON")
        self.query(f"PRAGMA query_only = {self.read_only}")
        if not self.read_only and self.meta("unscrubbed"):
            self._scrub_at_s = time.monotonic()
            self._scrub_if_due()

    def _version(self) -> int:
        if not self.query("SELECT 1 FROM sqlite_master LIMIT 1"):
            return 0
        if self.query("PRAGMA application_id")[0][0] != schema.APPLICATION_ID:
            raise MemoryFileError(f"{self.path}: another program's database; name a memory file")
        version = int(self.query("PRAGMA user_version")[0][0])
        if version > len(schema.MIGRATIONS):
            raise UnusableFileError(f"{self.path}: written by a newer version of robot_agent; upgrade to open it")
        return version

    def _migrate(self, *, back_up: bool) -> None:
        """Foreign keys are still off, so that a step can rebuild a table without its rows' dependants going too."""
        if back_up:
            self.copy_to(unused_name(self.path, _BEFORE_UPGRADE))
        with self.transaction():
            # Read again under the lock, since another process may have got here first.
            for statement in itertools.chain(*schema.MIGRATIONS[self._version() :]):
                self.query(statement)
            self.query(f"PRAGMA application_id = {schema.APPLICATION_ID}")
            self.query(f"PRAGMA user_version = {len(schema.MIGRATIONS)}")


def unused_name(path: Path, suffix: str) -> Path:
    names = (Path(f"{path}{suffix}-{number}") for number in itertools.count(1))
    return next(name for name in names if not any(os.path.lexists(f"{name}{part}") for part in PARTS))


def _connect(path: Path, create: bool, read_only: bool) -> sqlite3.Connection:
    if not path.exists():
        if not create:
            raise MemoryFileError(f"{path}: no such memory file; check the path")
        path.parent.mkdir(parents=True, exist_ok=True)
        os.close(os.open(path, os.O_CREAT | os.O_WRONLY, 0o600))
        sync(path.parent)
    if not path.is_file():
        raise MemoryFileError(f"{path}: not a file; name a memory file, such as home.db")
    real = path.resolve()
    if real.stat().st_size == 1:  # SQLite would take it for empty, and write over it.
        raise UnusableFileError(f"{path}: {DAMAGED}")
    if real.stat().st_mode & 0o222 and os.access(real, os.W_OK) and os.access(real.parent, os.W_OK):
        mode = "mode=rw"
    elif read_only:
        # With no journal beside it nobody is writing, and SQLite must not try to make one.
        mode = "mode=ro" if Path(f"{real}-wal").exists() else "immutable=1"
    else:
        raise MemoryFileError(f"{path}: {READ_ONLY}")
    address = f"{real.as_uri()}?{mode}"
    return sqlite3.connect(address, LOCK_WAIT_S, isolation_level=None, check_same_thread=False, uri=True)


def _make_private(path: Path) -> None:
    with explained(path):
        for file in (Path(f"{path.resolve()}{suffix}") for suffix in PARTS):
            if file.exists() and file.stat().st_mode & 0o077 and file.stat().st_uid == os.geteuid():
                file.chmod(0o600)


def sync(file_or_folder: Path) -> None:
    descriptor = os.open(file_or_folder, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
