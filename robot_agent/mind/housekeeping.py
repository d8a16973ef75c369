"""Looks after the memory file: checks the clock against it, and drops routine sightings once a night."""

import logging
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime, time, timedelta

from robot_agent.memory.settings import MemorySettings
from robot_agent.memory.stream import MemoryStream, clock_fits
from robot_agent.mind.clock_jumps import ClockJumps
from robot_agent.mind.faculties.clock import Clock
from robot_agent.mind.intention import Proposal
from robot_agent.store.items import Item, Items

_TIDY_AT = time(3, 30)
_NOTE_CLOCK_EVERY = timedelta(hours=1)
# More than lies between two notes of the time.
_JUMP_FORWARD = timedelta(minutes=90)
_JUMP_BACK = timedelta(minutes=1)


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
    jumps: ClockJumps

    def __post_init__(self) -> None:
        self._due: datetime | None = None
        self._right_times = Items(self.stream.store, _LastRightTime)
        self._right_at: datetime | None = None
        self.clock_check: bool | None = True

    def check_clock(self) -> None:
        if warning := self.stream.clock_warning(self.clock.now):
            logging.getLogger(__name__).warning("%s", warning)

    def judge_clock(self) -> None:
        """With no word from outside, a clock is wrong if it has gone back, or leapt ahead."""
        last = next(iter(self._right_times), None)
        is_plausible = last is None or clock_fits(self.clock.now, last.at)
        self.clock.is_right = is_plausible if self.clock_check is None else self.clock_check
        self.clock.started_at = min(self.clock.started_at, self.clock.now)
        if not self.clock.is_right:
            return
        if before := self._right_at or (last and last.at):
            self._follow(self.clock.now - before)
        self._right_at = self.clock.now
        if not (last and timedelta() <= self.clock.now - last.at < _NOTE_CLOCK_EVERY):
            self._right_times.save(_LastRightTime(id=last.id if last else 0, at=self.clock.now))

    def _follow(self, step: timedelta) -> None:
        if step > _JUMP_FORWARD:
            # As after a start, the robot has seen nothing of the time between.
            self.clock.started_at = self.clock.now
            self.jumps.went_forward()
        elif step < -_JUMP_BACK:
            self.jumps.went_back(-step)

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
