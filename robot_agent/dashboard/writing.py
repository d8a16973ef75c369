"""Runs the pages' changes one at a time, and each form's only once."""

from collections import deque
from collections.abc import Callable
from pathlib import Path
from typing import Any

from robot_agent.assembly import build_language
from robot_agent.dashboard.desk import Desk
from robot_agent.dashboard.editing import Editor
from robot_agent.dashboard.source import Source
from robot_agent.home.layout import Role
from robot_agent.memory.audience import Audience
from robot_agent.memory.stream import MemoryStream
from robot_agent.profile import Profile

_FORMS_REMEMBERED = 200


class Writer:
    def __init__(self, source: Source, profile: Profile) -> None:
        self._source, self._profile, self._desk = source, profile, Desk(writes=True)
        self._saved: deque[tuple[str, str]] = deque(maxlen=_FORMS_REMEMBERED)

    def close(self) -> None:
        self._desk.close()

    async def write(
        self,
        path: Path | None,
        person: str,
        role: Role,
        audience: Audience,
        work: Callable[[Editor], Any],
        once: str = "",
    ) -> Any:
        def run() -> Any:
            if (person, once) in self._saved:
                return None
            result = work(self.editor(self._desk.stream(path), person, role, audience))
            if once:
                self._saved.append((person, once))
            return result

        result = await self._desk.run(run)
        self._source.memory_changed()
        return result

    def editor(self, stream: MemoryStream, person: str, role: Role, audience: Audience) -> Editor:
        """The home's own list of roles comes first."""
        source = self._source
        home = source.home.model_copy(update={"residents": {person: role, **source.home.residents}})
        now = source.zone.instant(source.now())
        return Editor(
            stream, self._profile, build_language(self._profile, home).to(person), home, person, audience, now
        )
