"""A trace file as a source. It is followed as it grows, so a `sim` that is writing it can be watched."""

import codecs
import logging
import tempfile
import threading
from contextlib import closing
from datetime import datetime, timedelta
from pathlib import Path

from pydantic import ValidationError

from robot_agent.dashboard.replay import Event
from robot_agent.dashboard.source import Source, Vital
from robot_agent.errors import InputError
from robot_agent.home.layout import Home
from robot_agent.locales.streams import open_stream
from robot_agent.memory.record import MAX_TEXT_CHARS, Draft
from robot_agent.memory.record import Source as Origin
from robot_agent.memory.words import names
from robot_agent.mind.planning.span import PlanSpan
from robot_agent.store.database import Store
from robot_agent.store.items import Items

MAX_TRACE_BYTES = 200_000_000
_LOOK_EVERY_S = 0.5
_BATCH = 50
_ORIGINS = {"reflection": Origin.INFERRED, "plan": Origin.PLANNED}


class SavedTrace(Source):
    """Where an agent's memory file is not at hand, a throw-away one is rebuilt from the trace's `memory` events."""

    mode = "trace"

    def __init__(self, path: Path, home: Home, robot: str, memory: Path | None, language: str) -> None:
        super().__init__(home, robot, memory, language)
        self._path = path
        self._rewind()
        self._read_on()
        self._scratch = tempfile.TemporaryDirectory(prefix="robot-agent-")
        self._rebuilt: dict[str, tuple[Path, int]] = {}
        self._stopping = threading.Event()
        self._follower = threading.Thread(target=self._follow, daemon=True)
        self._follower.start()

    @property
    def robot(self) -> str:
        return next(iter(self.replay.agents), self._robot)

    def now(self) -> datetime:
        return self.replay.end or super().now()

    def residents(self) -> list[str]:
        with self.replay.lock:
            return self.replay.subjects("moved")

    def file_to_read(self, agent: str) -> Path | None:
        with self.replay.lock:
            if self.own_file(agent) is None and agent not in self._rebuilt:
                path = Path(tempfile.mkdtemp(dir=self._scratch.name)) / "memory.db"
                Store(path, create=True).close()
                self._rebuilt[agent] = path, 0
            return self.own_file(agent) or self._rebuilt[agent][0]

    def vitals(self, at: datetime) -> list[Vital]:
        rows = []
        with self.replay.lock:
            for name, kind in (("Hearing", "heard"), ("Speech", "said"), ("Base", "goal"), ("Model", "model_call")):
                last = self.replay.latest(kind, self.robot, at)
                text = f"Last used {last[0].time:%a %H:%M:%S}." if last else "Not used so far."
                rows.append(Vital(name, "good" if last else "unknown", text))
        return [*rows, Vital("Reply latency", "unknown", "A trace holds only simulated time.")]

    def close(self) -> None:
        self._stopping.set()
        self._follower.join()
        self._scratch.cleanup()

    def _rewind(self) -> None:
        self._read_bytes, self._line_number, self._partial = 0, 0, ""
        self._decoder: codecs.IncrementalDecoder | None = None
        self.replay.clear()

    def _read_on(self) -> None:
        try:
            size_bytes = self._path.stat().st_size
            if size_bytes > MAX_TRACE_BYTES or not self._path.is_file():
                raise InputError(f"{self._path}: not a file of at most {MAX_TRACE_BYTES:,} bytes; split it")
            if size_bytes < self._read_bytes:
                with self.replay.lock:
                    self._rewind()
                    self._rebuilt.clear()
            with self._path.open("rb") as file:
                file.seek(self._read_bytes)
                while raw := file.read(1 << 20):
                    self._read_bytes += len(raw)
                    self._take(raw)
        except OSError as error:
            raise InputError(f"{self._path}: cannot be read ({error.strerror}); check the path") from None
        if self._partial.rstrip().endswith("}") and self._add(self._partial):
            self._partial = ""

    def _take(self, raw: bytes) -> None:
        is_wide = raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
        self._decoder = self._decoder or codecs.getincrementaldecoder("utf-16" if is_wide else "utf-8-sig")("replace")
        *lines, self._partial = (self._partial + self._decoder.decode(raw)).replace("}\r{", "}\n{").split("\n")
        for line in lines:
            self._line_number += 1
            if line.strip() and not self._add(line):
                raise InputError(
                    f"{self._path}, line {self._line_number}: not a trace event; name a file that `sim --trace` wrote"
                )
        if self._partial.strip() and not self._partial.lstrip().startswith("{"):
            raise InputError(f"{self._path}: not a trace; name a file that `sim --trace` wrote")

    def _add(self, line: str) -> bool:
        try:
            self.replay.add(Event.model_validate_json(line))
        except ValidationError:
            return False
        return True

    def _follow(self) -> None:
        problem, is_behind = "", False
        while not self._stopping.wait(0 if is_behind else _LOOK_EVERY_S):
            try:
                self._read_on()
                is_behind = any([self._rebuild(agent) for agent in list(self._rebuilt)])  # noqa: C419
            except InputError as error:
                if str(error) != problem:
                    logging.getLogger(__name__).warning("%s", error)
                problem, is_behind = str(error), False

    def _rebuild(self, agent: str) -> bool:
        """Store a batch of the agent's memories, and say whether there was one."""
        with self.replay.lock:
            path, done = self._rebuilt[agent]
            batch, people = self.replay.memories.get(agent, [])[done : done + _BATCH], self.residents()
        if not batch:
            return False
        with closing(Store(path, create=False)) as store, store.transaction():
            stream, spans = open_stream(store, self.language.code), Items(store, PlanSpan, follows=False)
            for event in batch:
                if event.text.strip() and stream.get(event.id) is None:
                    stream.keep(self._draft(event, people), stream.embedder.embed(event.text), event.id)
                if event.start and stream.get(event.id):
                    start, lasts = self.zone.instant(event.start), timedelta(minutes=event.minutes)
                    spans.save(PlanSpan(record_id=event.id, start=start, lasts=lasts))
                for memory_id in event.ids or [event.id] * ((agent, event.id) in self.replay.confided):
                    stream.confide(memory_id, event.speaker)
        self._rebuilt[agent] = path, done + len(batch)
        return True

    def _draft(self, event: Event, people: list[str]) -> Draft:
        return Draft(
            source=_ORIGINS.get(event.kind, Origin.TOLD if event.speaker else Origin.SEEN),
            text=event.text[:MAX_TEXT_CHARS],
            time=self.zone.instant(event.time),
            importance=event.importance,
            speaker=event.speaker,
            subject=None if event.speaker else next((name for name in people if names(event.text, name)), None),
            evidence=tuple(event.evidence),
        )
