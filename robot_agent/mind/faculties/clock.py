"""The time of the current step, as the household keeps it."""

from datetime import datetime

from robot_agent.civil_time import Zone
from robot_agent.home.layout import Home
from robot_agent.mind.faculties.outbox import Outbox


class Clock:
    def __init__(self, home: Home, outbox: Outbox) -> None:
        self._quiet, self._outbox = home.quiet_hours, outbox
        self.zone = Zone(home.timezone)
        self.started_at = outbox.now
        self.is_right = True

    @property
    def now(self) -> datetime:
        return self._outbox.now

    def is_due(self, moment: datetime) -> bool:
        """Whether `moment` has come. If not, the agent will wake when it does."""
        return self._outbox.is_due(moment)

    def is_quiet_hours(self, at: datetime | None = None) -> bool:
        quiet = self._quiet
        if quiet is None or quiet.start == quiet.end:
            return False
        next_start, next_end = (self.zone.next_at(clock, at or self.now) for clock in (quiet.start, quiet.end))
        if at is None:
            self.is_due(min(next_start, next_end))
        return next_end < next_start
