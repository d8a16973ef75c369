"""How people have asked the robot to speak, and whether to listen."""

from dataclasses import dataclass
from datetime import datetime

from robot_agent.store.items import Item


@dataclass(kw_only=True)
class Manner(Item):
    stored_as = "manner"
    volume: float = 1.0
    rate: float = 1.0
    listening: bool = True
    listen_again_at: datetime | None = None

    def listens_at(self, now: datetime) -> bool:
        return self.listening or (self.listen_again_at is not None and now >= self.listen_again_at)
