"""Looks after the memory file: checks the clock against it, and drops routine sightings once a night."""

import logging
from collections.abc import Iterable
from datetime import datetime, time, timedelta

from robot_agent.memory.settings import MemorySettings
from robot_agent.mind.intention import Proposal
from robot_agent.mind.situation import Situation

_TIDY_AT = time(3, 30)


class Housekeeping:
    def __init__(self, situation: Situation, settings: MemorySettings) -> None:
        self._situation, self._settings = situation, settings
        self._due: datetime | None = None

    def check_clock(self) -> None:
        if warning := self._situation.stream.clock_warning(self._situation.now):
            logging.getLogger(__name__).warning("%s", warning)

    def propose(self) -> Iterable[Proposal]:
        situation, upcoming = self._situation, self._next_time()
        if self._due and self._due <= situation.now:
            situation.stream.expire(situation.now, self._settings)
        self._due = upcoming
        situation.is_due(upcoming)  # Asks to be woken then.
        return ()

    def _next_time(self) -> datetime:
        situation = self._situation
        day = situation.now.date() + timedelta(days=situation.now.time() >= _TIDY_AT)
        return situation.zone.instant(datetime.combine(day, _TIDY_AT))
