"""What goes into answering a question from memory."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from robot_agent.memory.audience import Audience
from robot_agent.memory.record import Memory


@dataclass(frozen=True)
class Asking:
    """Who asks, before whom, and what the talk has just been about."""

    asker: str | None
    audience: Audience
    now: datetime
    focus: Sequence[Memory] = ()
