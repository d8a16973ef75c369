"""A private folder for a copy that is not whole yet."""

import fcntl
import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

_PREFIX = ".unfinished-memory-"


@contextmanager
def scratch_folder(parent: Path) -> Iterator[Path]:
    """It goes when the block ends. One that a killed process left in `parent` goes when the next is made."""
    for folder in parent.glob(f"{_PREFIX}*"):
        # One that is still empty may not have been locked yet.
        with suppress(OSError):
            if any(folder.iterdir()):
                with _locked(folder) as is_abandoned:
                    if is_abandoned:
                        shutil.rmtree(folder)
    with tempfile.TemporaryDirectory(dir=parent, prefix=_PREFIX) as name, _locked(Path(name)):
        yield Path(name)


@contextmanager
def _locked(folder: Path) -> Iterator[bool]:
    """False if another process holds it, or the file system has no locks."""
    descriptor, is_locked = os.open(folder, os.O_RDONLY), False
    try:
        with suppress(OSError):
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
            is_locked = True
        yield is_locked
    finally:
        os.close(descriptor)
