"""When a plan is to be carried out."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from robot_agent.store.items import Item


@dataclass(kw_only=True)
class PlanSpan(Item):
    """Hangs off the plan's record. Unlike a step it outlasts the doing, so that a past day can be shown."""

    stored_as = "plan span"
    start: datetime
    lasts: timedelta
