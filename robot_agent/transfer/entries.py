"""A memory on its way into a file."""

from dataclasses import dataclass
from datetime import datetime

from robot_agent.memory.record import Draft

MAX_FILE_BYTES = 500_000_000


@dataclass(frozen=True)
class Entry:
    """`id`, `superseded_by` and the draft's evidence number the entries of one import, not the memories of a file.

    An entry comes after those that it cites. `items` are the type and JSON of what hangs off the memory.
    """

    draft: Draft
    id: int | None = None
    is_dated: bool = True
    is_exported: bool = False
    superseded_by: int | None = None
    accessed: datetime | None = None
    items: tuple[tuple[str, str], ...] = ()
