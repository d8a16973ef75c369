"""Backing up and restoring, both of which are safe while a robot runs."""

import tempfile
from contextlib import closing
from pathlib import Path

from robot_agent.errors import MemoryFileError
from robot_agent.store.database import Store, unused_name
from robot_agent.store.failures import UnusableFileError, explained


def back_up(memory: Path, target: Path) -> None:
    with closing(Store(memory, create=False, read_only=True)) as store:
        store.check()
        store.copy_to(target)


def restore(backup: Path, memory: Path) -> Path | None:
    """Make `memory` hold what `backup` holds. What it held is kept under the name that is returned."""
    with explained(memory):
        if not memory.exists():
            if Path(f"{memory}-wal").exists():
                _set_aside(memory, unused_name(memory, ".before-restore"))
            back_up(backup, memory)
            return None
        if backup.exists() and memory.samefile(backup):
            raise MemoryFileError(f"{backup}: this is the memory file itself; name a backup")
        kept = unused_name(memory, ".before-restore")
        with tempfile.TemporaryDirectory(dir=memory.parent, prefix=".partial-") as scratch:
            staged = Path(scratch) / "restored.db"
            back_up(backup, staged)
            try:
                live = Store(memory, create=False)
            except UnusableFileError:
                _set_aside(memory, kept)
                staged.rename(memory)
                return kept
            with closing(live), closing(Store(staged, create=False)) as restored:
                live.copy_to(kept)
                _carry_counters(live, restored)
                live.take_content_of(restored)
    return kept


def _set_aside(memory: Path, kept: Path) -> None:
    for suffix in ("", "-wal", "-shm"):
        if (file := Path(f"{memory}{suffix}")).exists():
            file.rename(f"{kept}{suffix}")


def _carry_counters(live: Store, restored: Store) -> None:
    """An id that has been given out is not given again, and open readers learn that all has changed."""
    with restored.transaction():
        restored.set_meta("generation", max(live.meta("generation"), restored.meta("generation")) + 1)
        last_ids = dict(restored.query("SELECT name, seq FROM sqlite_sequence"))
        for table, last_id in live.query("SELECT name, seq FROM sqlite_sequence"):
            restored.query("DELETE FROM sqlite_sequence WHERE name = ?", (table,))
            restored.query("INSERT INTO sqlite_sequence VALUES (?, ?)", (table, max(last_id, last_ids.get(table, 0))))
