"""Looks after the memory file: checks the clock against it, and drops routine sightings once a night."""

import logging
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime, time, timedelta

from robot_agent.memory.settings import MemorySettings
from robot_agent.memory.stream import MemoryStream, clock_fits
from robot_agent.mind.faculties.clock import Clock
from robot_agent.mind.intention import Proposal
from robot_agent.store.items import Item, Items

_TIDY_AT = time(3, 30)
_NOTE_CLOCK_EVERY = timedelta(hours=1)


@dataclass(kw_only=True)
class _LastRightTime(Item):
    """Kept apart from memories, whose times follow a wrong clock too."""

    stored_as = "clock"
    at: datetime


@dataclass
class Housekeeping:
    clock: Clock
    stream: MemoryStream
    memory_settings: MemorySettings

    def __post_init__(self) -> None:
        self._due: datetime | None = None
        self._right_times = Items(self.stream.store, _LastRightTime)
        self.clock_check: bool | None = True

    def check_clock(self) -> None:
        if warning := self.stream.clock_warning(self.clock.now):
            logging.getLogger(__name__).warning("%s", warning)

    def judge_clock(self) -> None:
        """With no word from outside, a clock is wrong if it has gone back, or leapt ahead."""
        last = next(iter(self._right_times), None)
        is_plausible = last is None or clock_fits(self.clock.now, last.at)
        self.clock.is_right = is_plausible if self.clock_check is None else self.clock_check
        if self.clock.is_right and not (last and timedelta() <= self.clock.now - last.at < _NOTE_CLOCK_EVERY):
            self._right_times.save(_LastRightTime(id=last.id if last else 0, at=self.clock.now))

    def propose(self) -> Iterable[Proposal]:
        upcoming = self._next_time()
        if self._due and self._due <= self.clock.now and self.clock.is_right:
            self.stream.expire(self.clock.now, self.memory_settings)
        self._due = upcoming
        self.clock.is_due(upcoming)  # Asks to be woken then.
        return ()

    def _next_time(self) -> datetime:
        day = self.clock.now.date() + timedelta(days=self.clock.now.time() >= _TIDY_AT)
        return self.clock.zone.instant(datetime.combine(day, _TIDY_AT))
