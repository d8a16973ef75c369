"""One agent in its body: hands it its percepts, and carries out its actions."""

import gc
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Protocol

from robot_agent.heap import return_free_memory
from robot_agent.messages import (
    Action,
    Alert,
    Body,
    Cancel,
    Dock,
    Heard,
    Navigate,
    Outcome,
    Percept,
    Perform,
    ReadCalendar,
    Say,
    Status,
    Step,
    Switch,
    Think,
)
from robot_agent.simulation.perception import Perception
from robot_agent.simulation.script import Speak
from robot_agent.simulation.walker import Walker
from robot_agent.simulation.world import World

THINKING_TIME = timedelta(seconds=5)
_SPOKEN_CHARACTERS_PER_S = 15
# An agent that wakes this soon is pausing in an errand, not resting.
_PAUSE = timedelta(seconds=5)


class Mind(Protocol):
    """What the simulator needs of an agent."""

    def step(self, now: datetime, percepts: Sequence[Percept]) -> Step: ...

    def close(self) -> None: ...


@dataclass(frozen=True)
class Part:
    """One of a simulation's cast. `build` makes its agent, afresh at each restart."""

    name: str
    body: Body
    build: Callable[[], Mind]
    serve: Callable[[Think | Perform | ReadCalendar], Outcome]
    perception: Perception = field(default_factory=Perception)


def speaking_time(text: str) -> timedelta:
    return timedelta(seconds=max(0.5, len(text) / _SPOKEN_CHARACTERS_PER_S))


class Member:
    """`due` is when it next has something to do. After changing its body from outside, call `refresh`."""

    def __init__(self, part: Part, body: World | Walker, now: datetime) -> None:
        self.name, self.body, self.due = part.name, body, now
        self.repeat: Speak | None = None
        self._part = part
        self._agent: Mind | None = part.build()
        self._wake_at = now
        self._under_way: dict[int, tuple[datetime, Say | Think | Perform]] = {}
        self._sensed: list[Percept] = []

    @property
    def is_busy(self) -> bool:
        return bool(self._under_way) or self.body.is_moving or self._wake_at <= self.body.now + _PAUSE

    @property
    def thoughts_waiting(self) -> int:
        return sum(isinstance(action, Think) for _, action in self._under_way.values())

    def refresh(self) -> None:
        times = [self._wake_at, self.body.next_change_at(), *(ends_at for ends_at, _ in self._under_way.values())]
        self.due = self.body.now if self._sensed or self.repeat else min(filter(None, times))

    def catch_up(self, now: datetime) -> None:
        """Let time pass for the body, before the world is changed round it."""
        if now > self.body.now:
            self._sensed += self.body.advance(now)

    def wake(self) -> None:
        self._wake_at = self.due = self.body.now

    def tell(self, percept: Percept) -> None:
        self.body.inject(percept)
        self.refresh()

    def take_percepts(self, now: datetime, on_said: Callable[[Say], None]) -> list[Percept] | None:
        """What it has to take in now, sight first. None if it need not be stepped."""
        truths, self._sensed = [*self._sensed, *self.body.advance(now)], []
        for ends_at, action in list(self._under_way.values()):
            if ends_at > now:
                continue
            del self._under_way[action.id]
            if isinstance(action, Say):
                truths.append(Outcome(action.id, Status.DONE))
                self.repeat = self._part.perception.after_turn(now, action.text)
                on_said(action)
            else:
                # The model runs only as its call ends, so a cancelled call costs no real time.
                truths.append(self._part.serve(action))
        percepts = self._part.perception.perceive(now, truths)
        percepts.sort(key=lambda percept: (isinstance(percept, Outcome), isinstance(percept, Heard)))
        return percepts if percepts or self._wake_at <= now else None

    def step(self, now: datetime, percepts: Sequence[Percept]) -> Step:
        if self._agent is None:
            raise RuntimeError("the simulation is closed")
        step = self._agent.step(now, percepts)
        self._wake_at = step.wake_at
        for action in step.actions:
            self._begin(action, now)
        return step

    def restart(self) -> None:
        self.close()
        self._under_way.clear()
        self._sensed = []
        self.body.restart()
        # A real restart ends the process. Here the old agent is a web of cycles, which would pile up.
        gc.collect()
        self._agent = self._part.build()
        return_free_memory()

    def close(self) -> None:
        agent, self._agent = self._agent, None
        if agent:
            agent.close()

    def _begin(self, action: Action, now: datetime) -> None:
        match action:
            case Navigate() | Dock():
                self.body.start(action)
            case Say():
                self._under_way[action.id] = (now + speaking_time(action.text), action)
            case Think() | Perform():
                self._under_way[action.id] = (now + THINKING_TIME, action)
            case ReadCalendar():
                self._sensed.append(self._part.serve(action))
            case Switch():
                self.body.switch(action)
            case Alert():
                self._sensed.append(Outcome(action.id, Status.DONE))
            case Cancel(action_id):
                self.body.cancel(action_id)
                if self._under_way.pop(action_id, None):
                    self._sensed.append(Outcome(action_id, Status.CANCELLED, "cancelled"))
