"""A thread with its own connections to the memory files, so that slow work never holds up the page."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TypeVar

from robot_agent.errors import InputError
from robot_agent.locales.streams import language_of, open_stream
from robot_agent.memory.stream import MemoryStream
from robot_agent.store.database import Store

ResultT = TypeVar("ResultT")


class Desk:
    def __init__(self, *, writes: bool = False) -> None:
        self._writes = writes
        self._thread = ThreadPoolExecutor(1)
        self._streams: dict[Path, MemoryStream] = {}

    async def run(self, work: Callable[[], ResultT]) -> ResultT:
        return await asyncio.wrap_future(self._thread.submit(work))

    def stream(self, path: Path | None) -> MemoryStream:
        """Call it only within `run`."""
        if path is None:
            raise InputError("this needs the agent's own memory file; name it with --memory")
        # The robot may have been started in another language since.
        if (stream := self._streams.get(path)) and language_of(stream.store) != stream.lexicon.code:
            self._streams.pop(path).store.close()
        if path not in self._streams:
            store = Store(path, create=False, read_only=not self._writes)
            self._streams[path] = open_stream(store)
        return self._streams[path]

    def close(self) -> None:
        self._thread.shutdown(cancel_futures=True)
        for stream in self._streams.values():
            stream.store.close()
