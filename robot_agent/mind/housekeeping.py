"""Looks after the memory file: checks the clock against it, and drops routine sightings once a night."""

import logging
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime, time, timedelta

from robot_agent.memory.settings import MemorySettings
from robot_agent.memory.stream import clock_fits
from robot_agent.mind.intention import Proposal
from robot_agent.mind.situation import Situation
from robot_agent.store.items import Item, Items

_TIDY_AT = time(3, 30)
_NOTE_CLOCK_EVERY = timedelta(hours=1)


@dataclass(kw_only=True)
class _LastRightTime(Item):
    """Kept apart from memories, whose times follow a wrong clock too."""

    stored_as = "clock"
    at: datetime


class Housekeeping:
    def __init__(self, situation: Situation, settings: MemorySettings) -> None:
        self._situation, self._settings = situation, settings
        self._due: datetime | None = None
        self._right_times = Items(situation.stream.store, _LastRightTime)
        self.clock_check: bool | None = True

    def check_clock(self) -> None:
        if warning := self._situation.stream.clock_warning(self._situation.now):
            logging.getLogger(__name__).warning("%s", warning)

    def judge_clock(self) -> None:
        """With no word from outside, a clock is wrong if it has gone back, or leapt ahead."""
        situation, last = self._situation, next(iter(self._right_times), None)
        is_plausible = last is None or clock_fits(situation.now, last.at)
        situation.clock.is_right = is_plausible if self.clock_check is None else self.clock_check
        if situation.clock.is_right and not (last and timedelta() <= situation.now - last.at < _NOTE_CLOCK_EVERY):
            self._right_times.save(_LastRightTime(id=last.id if last else 0, at=situation.now))

    def propose(self) -> Iterable[Proposal]:
        situation, upcoming = self._situation, self._next_time()
        if self._due and self._due <= situation.now and situation.clock.is_right:
            situation.stream.expire(situation.now, self._settings)
        self._due = upcoming
        situation.is_due(upcoming)  # Asks to be woken then.
        return ()

    def _next_time(self) -> datetime:
        situation = self._situation
        day = situation.now.date() + timedelta(days=situation.now.time() >= _TIDY_AT)
        return situation.zone.instant(datetime.combine(day, _TIDY_AT))
