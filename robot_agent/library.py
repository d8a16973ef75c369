"""The robot's memory for programs that have no robot. This is the public Python interface; see docs/memory.md."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime, timezone
from os import PathLike
from pathlib import Path

from robot_agent.civil_time import Zone
from robot_agent.errors import InputError
from robot_agent.locales.streams import open_stream
from robot_agent.memory import retrieval
from robot_agent.memory.audience import HOUSEHOLD, Audience
from robot_agent.memory.record import Draft, Source, check_time
from robot_agent.store.database import Store

__all__ = ["Found", "InputError", "MemoryFile"]


@dataclass(frozen=True, kw_only=True)
class Found:
    """`parts` add up to `score`."""

    id: int
    text: str
    time: datetime
    speaker: str | None
    ref: str | None
    score: float
    parts: Mapping[str, float]


class MemoryFile:
    """Opens a memory file, or creates it. Use it from one thread at a time. A time without a zone is local."""

    def __init__(self, path: str | PathLike[str]) -> None:
        self._stream = open_stream(Store(Path(path).expanduser(), create=True))

    def add(
        self, text: str, *, speaker: str | None = None, time: datetime | None = None, ref: str | None = None
    ) -> int:
        """Store a memory and return its id. It is on disk when this returns."""
        source = Source.TOLD if speaker else Source.GIVEN
        return self._stream.add(
            Draft(source=source, text=text, time=_moment(time), speaker=speaker or None, ref=ref)
        ).id

    def search(self, query: str, *, k: int = 10, asker: str | None = None, at: datetime | None = None) -> list[Found]:
        """The best `k`, best first. "I" and "my" mean `asker`, whose own confidences are then included."""
        audience = Audience.alone_with(asker) if asker else HOUSEHOLD
        hits = retrieval.search(self._stream, query, audience, _moment(at), k=k, asker=asker, rerank=True)
        shared = ("id", "text", "time", "speaker", "ref")
        return [
            Found(score=hit.score, parts=hit.parts, **{key: getattr(hit.memory, key) for key in shared}) for hit in hits
        ]

    def forget(self, *ids: int) -> int:
        """Erase memories with all that was derived from them, and return how many went."""
        count = self._stream.forget(ids)
        self._stream.store.finish_erasing()
        return count

    def close(self) -> None:
        self._stream.store.close()

    def __enter__(self) -> "MemoryFile":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def _moment(time: datetime | None) -> datetime:
    return Zone().instant(check_time(time or datetime.now(timezone.utc)))
