"""What the smart home node needs of MQTT and of Home Assistant alike."""

from dataclasses import dataclass, field
from typing import Protocol

from robot_agent.config import fold
from robot_agent.messages import ObjectState, Weather

_OCCUPANCY = dict.fromkeys(("on", "true", "1", "occupied", "detected"), True)
_OCCUPANCY |= dict.fromkeys(("off", "false", "0", "empty", "clear"), False)


@dataclass
class Reports:
    """What was last reported. The hub's own thread writes it."""

    objects: dict[str, ObjectState] = field(default_factory=dict)
    occupancy: dict[str, bool | None] = field(default_factory=dict)
    weather: Weather | None = None

    def sense_presence(self, room: str, state: str) -> None:
        self.occupancy[room] = _OCCUPANCY.get(fold(state))

    def lose(self) -> None:
        self.occupancy, self.weather = dict.fromkeys(self.occupancy), None


class Hub(Protocol):
    reports: Reports

    @property
    def is_connected(self) -> bool: ...

    def switch(self, name: str, state: str | None, level: float | None) -> None:
        """Only now or never: a command that waited might switch off what someone has begun to use."""

    def close(self) -> None: ...
