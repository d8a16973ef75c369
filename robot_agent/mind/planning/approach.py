"""A word that the robot means to have with someone, because of the memory that it hangs off."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Literal

from robot_agent.store.items import Item

_STALE = timedelta(days=3)

# To ask how something went or how they feel, to wish them well in one of the locale's `events`, or to be company.
Purpose = Literal["ask", "trial", "grief", "joy", "company"]


@dataclass(kw_only=True)
class Approach(Item):
    stored_as = "follow-up"
    person: str
    due: datetime
    event_at: datetime | None = None
    purpose: Purpose = "ask"
    until: datetime | None = None

    @property
    def lapses(self) -> datetime:
        return self.until or self.due + _STALE
