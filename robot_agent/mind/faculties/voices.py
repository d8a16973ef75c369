"""Who has been speaking."""

from dataclasses import dataclass, field
from datetime import datetime


@dataclass
class Voices:
    """`addressed_at` is when each person last spoke to the robot, and `heard_at` when anyone last spoke at all."""

    addressed_at: dict[str | None, datetime] = field(default_factory=dict)
    heard_at: datetime | None = None
    peer_is_speaking: bool = False
