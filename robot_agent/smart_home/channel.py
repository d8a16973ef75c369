"""A way out of the home, and what is sent through it."""

import uuid
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Literal

from robot_agent import locales
from robot_agent.messages import OutgoingKind


@dataclass(frozen=True)
class Envelope:
    """A retry has the same `id`, so that a receiver can drop doubles."""

    event: OutgoingKind | Literal["heartbeat"]
    text: str
    id: str = field(default_factory=lambda: uuid.uuid4().hex)
    time: datetime = field(default_factory=lambda: datetime.now().astimezone())
    is_test: bool = False
    language: str = locales.DEFAULT

    def as_json(self) -> dict[str, Any]:
        keys = {"event": self.event, "id": self.id, "time": self.time.isoformat(timespec="seconds"), "text": self.text}
        return {**keys, "test": True} if self.is_test else keys


@dataclass(frozen=True)
class Channel:
    """`send` blocks, and says whether the message was accepted. `name` is logged and stored, so it holds no secret."""

    name: str
    send: Callable[[Envelope], bool]
    takes_heartbeats: bool = True


def trial_alert() -> Envelope:
    return Envelope("alert", "TEST: this is only a test of the robot's alerts. Nobody needs help.", is_test=True)
