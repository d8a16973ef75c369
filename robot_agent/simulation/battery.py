"""A battery whose charge runs in straight lines, so that its next whole percent can be foretold."""

import math
from dataclasses import dataclass
from datetime import datetime, timedelta

CHARGING_PER_H = 1 / 2
IDLE_PER_H = -1 / 12
DRIVING_PER_H = -1 / 4
_ROUNDING_PERCENT = 1e-9


@dataclass(frozen=True)
class Charge:
    """The battery held `fraction` at `since`, and has changed by `rate_per_h` from then on."""

    fraction: float
    since: datetime
    rate_per_h: float

    def at(self, now: datetime) -> float:
        fraction = self.fraction + self.rate_per_h * (now - self.since).total_seconds() / 3600
        return min(1.0, max(0.0, round(fraction, 9)))

    def next_percent_at(self, now: datetime) -> datetime | None:
        """When the charge next reaches a whole percent; never, once it is full or empty."""
        percent = 100 * self.at(now)
        if self.rate_per_h > 0:
            target = math.floor(percent + _ROUNDING_PERCENT) + 1
        else:
            target = math.ceil(percent - _ROUNDING_PERCENT) - 1
        if not self.rate_per_h or not 0 <= target <= 100:
            return None
        return self.since + timedelta(hours=(target / 100 - self.fraction) / self.rate_per_h)
