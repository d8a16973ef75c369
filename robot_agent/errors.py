"""Failures that the user can put right."""

from collections.abc import Iterator
from contextlib import contextmanager


class InputError(Exception):
    """Bad input. The message names the file, the key or line, and the cure."""


class ModelUnavailableError(InputError):
    """A model cannot be fetched, converted or loaded."""


class MemoryFileError(InputError):
    """The memory file cannot be opened or written. It is left as it was."""


@contextmanager
def located(where: str) -> Iterator[None]:
    """Say where an error lies."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{where}: {error}") from None
