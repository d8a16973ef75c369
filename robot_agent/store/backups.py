"""Backing up and restoring, both of which are safe while a robot runs."""

from contextlib import ExitStack, closing
from pathlib import Path

from robot_agent.errors import MemoryFileError
from robot_agent.store.database import PARTS, Store, sync, unused_name
from robot_agent.store.failures import UnusableFileError, explained
from robot_agent.store.scratch import scratch_folder


def back_up(memory: Path, target: Path) -> None:
    with closing(Store(memory, create=False, read_only=True)) as store:
        store.check()
        store.copy_to(target)


def restore(backup: Path, memory: Path) -> Path | None:
    """Make `memory` hold what `backup` holds. What it held is kept under the name that is returned.

    A restore that fails leaves the folder as it found it.
    """
    with explained(memory):
        if backup.exists() and memory.exists() and memory.samefile(backup):
            raise MemoryFileError(f"{backup}: this is the memory file itself; name a backup")
        memory.parent.mkdir(parents=True, exist_ok=True)
        with scratch_folder(memory.parent) as scratch:
            staged, kept, existed = scratch / "part", unused_name(memory, ".before-restore"), memory.exists()
            back_up(backup, staged)
            try:
                live = Store(memory, create=False) if existed else None
            except UnusableFileError:
                live = None
            if live is None:
                _swap(staged, memory, kept)
                return kept if existed else None
            with closing(live), closing(Store(staged, create=False)) as restored:
                live.copy_to(kept)
                try:
                    _carry_counters(live, restored)
                    live.take_content_of(restored)
                except MemoryFileError:
                    kept.unlink()
                    raise
    return kept


def _swap(staged: Path, memory: Path, kept: Path) -> None:
    """Set aside whatever is there of a file that cannot be opened, and put `staged` in its place."""
    moves = [(file, Path(f"{kept}{part}")) for part in PARTS if (file := Path(f"{memory}{part}")).exists()]
    with ExitStack() as undoing:
        for source, target in [*moves, (staged, memory)]:
            source.rename(target)
            undoing.callback(target.rename, source)
        sync(memory.parent)
        undoing.pop_all()


def _carry_counters(live: Store, restored: Store) -> None:
    """An id that has been given out is not given again, and open readers learn that all has changed."""
    with restored.transaction():
        restored.set_meta("generation", max(live.meta("generation"), restored.meta("generation")) + 1)
        last_ids = dict(restored.query("SELECT name, seq FROM sqlite_sequence"))
        for table, last_id in live.query("SELECT name, seq FROM sqlite_sequence"):
            restored.query("DELETE FROM sqlite_sequence WHERE name = ?", (table,))
            restored.query("INSERT INTO sqlite_sequence VALUES (?, ?)", (table, max(last_id, last_ids.get(table, 0))))
