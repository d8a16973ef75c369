"""Waits for llama.cpp, which `make demo` leaves compiling behind it."""

import fcntl
import importlib
import sys
from pathlib import Path

from robot_agent.models.cache import announce

_LOCK = Path(sys.prefix, "installing.lock")


def is_installing() -> bool:
    try:
        with _LOCK.open() as lock:
            fcntl.flock(lock, fcntl.LOCK_SH | fcntl.LOCK_NB)
    except OSError as error:
        return isinstance(error, BlockingIOError)
    return False


def wait_until_installed() -> None:
    announce("Waiting for llama.cpp to be compiled, which takes 5 to 15 minutes in all; --llm none starts at once")
    with _LOCK.open() as lock:
        fcntl.flock(lock, fcntl.LOCK_SH)
    importlib.invalidate_caches()
