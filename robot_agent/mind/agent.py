"""The agent's one step."""

from collections.abc import Sequence
from datetime import datetime

from robot_agent.messages import Percept, Step


class Agent:
    def step(self, now: datetime, percepts: Sequence[Percept]) -> Step:
        raise NotImplementedError

    def close(self) -> None:
        raise NotImplementedError
