"""How people have asked the robot to speak, and whether to listen."""

from dataclasses import dataclass
from datetime import datetime

from robot_agent.store.database import Store
from robot_agent.store.items import Item, Items


@dataclass(kw_only=True)
class Manner(Item):
    stored_as = "manner"
    volume: float = 1.0
    rate: float = 1.0
    listening: bool = True
    listen_again_at: datetime | None = None

    def listens_at(self, now: datetime) -> bool:
        return self.listening or (self.listen_again_at is not None and now >= self.listen_again_at)


class Manners:
    def __init__(self, store: Store) -> None:
        self._items = Items(store, Manner)

    @property
    def current(self) -> Manner:
        return next(iter(self._items), Manner())

    def save(self, manner: Manner) -> None:
        self._items.save(manner)

    def listen_again(self) -> None:
        if not (manner := self.current).listening:
            manner.listening, manner.listen_again_at = True, None
            self.save(manner)
