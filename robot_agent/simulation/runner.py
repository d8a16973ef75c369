"""Runs an agent in the simulated house, jumping from each event to the next."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Protocol

from robot_agent.civil_time import Zone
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
    Say,
    Status,
    Step,
    Switch,
    Think,
)
from robot_agent.simulation.perception import Perception
from robot_agent.simulation.scenario import Scenario
from robot_agent.simulation.script import Restart, ScriptStep, Speak
from robot_agent.simulation.world import World
from robot_agent.trace import SaidEvent, TraceEntry

THINKING_TIME = timedelta(seconds=5)
_SPOKEN_CHARACTERS_PER_S = 15
_MAX_STEPS_AN_INSTANT = 1000
# An agent that wakes this soon is pausing in an errand, not resting.
_PAUSE = timedelta(seconds=5)


class Mind(Protocol):
    """What the simulator needs of an agent."""

    def step(self, now: datetime, percepts: Sequence[Percept]) -> Step: ...

    def close(self) -> None: ...


@dataclass(frozen=True)
class Happening:
    """A script step that was taken. It is the world's truth, so it is no part of the robot's trace."""

    time: datetime
    step: ScriptStep
    unheard: bool = False


class Simulation:
    """One robot in one house. `world` is the truth, and `trace` is all that the agent has reported so far."""

    def __init__(
        self,
        scenario: Scenario,
        robot: str,
        body: Body,
        build: Callable[[], Mind],
        serve: Callable[[Think | Perform], Outcome],
        perception: Perception | None = None,
    ) -> None:
        self.world = World(scenario.home, body, scenario.people, scenario.start)
        self.trace: list[TraceEntry] = []
        self.robot = robot
        self._until = scenario.until
        self._zone = Zone(scenario.home.timezone)
        self._cues = deque(scenario.script)
        self._build = build
        self._serve = serve
        self._perception = perception or Perception()
        self._repeat: Speak | None = None
        self._agent: Mind | None = build()
        self._wake_at = scenario.start
        self._under_way: dict[int, tuple[datetime, Say | Think | Perform]] = {}
        self._outcomes: list[Outcome] = []

    @property
    def now(self) -> datetime:
        return self._zone.local(self.world.now)

    def run(self, until: datetime | None = None) -> list[TraceEntry]:
        """Play to `until`, or to the scenario's end, and return the trace."""
        deque(self.play(until), maxlen=0)
        return self.trace

    def play(self, until: datetime | None = None) -> Iterator[TraceEntry | Happening]:
        """Play to `until` inclusive, or to the scenario's end, yielding each event as it comes."""
        until = until or self._until
        while (instant := self._next_instant()) <= until:
            yield from self._play_instant(instant)
        self.world.advance(until)

    def interject(self, step: ScriptStep, patience: timedelta) -> Iterator[TraceEntry | Happening]:
        """Take an unscripted step now, and play until the robot is at rest or `patience` runs out."""
        give_up_at = self.now + patience
        yield from self._play_instant(self.now, step)
        while self._is_busy() and (instant := self._next_instant()) <= give_up_at:
            yield from self._play_instant(instant)

    def close(self) -> None:
        agent, self._agent = self._agent, None
        if agent:
            agent.close()

    def _is_busy(self) -> bool:
        return bool(self._under_way or self.world.route) or self._wake_at <= self.world.now + _PAUSE

    def _next_instant(self) -> datetime:
        times = [self._wake_at, self.world.next_change_at(), self._cues[0].at if self._cues else None]
        times += [ends_at for ends_at, _ in self._under_way.values()]
        return max(self.world.now, min(filter(None, times)))

    def _play_instant(self, instant: datetime, *unscripted: ScriptStep) -> Iterator[TraceEntry | Happening]:
        now = self._zone.local(instant)
        steps = list(unscripted)
        while self._cues and self._cues[0].at <= now:
            steps.append(self._cues.popleft().step)
        # What is true at the start is first sensed with the script's opening steps already taken.
        percepts = self.world.advance(now) if now > self.world.now else []
        for step in steps:
            self.world.apply(step)
            if isinstance(step, Restart):
                percepts = []
                self._restart()
            unheard = isinstance(step, Speak) and self.world.people[step.who].room != self.world.room
            yield Happening(now, step, unheard)
        for _ in range(_MAX_STEPS_AN_INSTANT):
            repeat, self._repeat = self._repeat, None
            if repeat and self.world.people[repeat.who].room == self.world.room:
                self.world.apply(repeat)
                yield Happening(now, repeat)
            truths = [*percepts, *self.world.advance(now), *self._take_outcomes(now)]
            percepts = self._perception.perceive(now, truths)
            if not percepts and self._wake_at > now:
                return
            percepts.sort(key=lambda percept: (isinstance(percept, Outcome), isinstance(percept, Heard)))
            yield from self._step_agent(now, percepts)
            percepts = []
        raise RuntimeError(f"the agent took {_MAX_STEPS_AN_INSTANT} steps at {now} without letting time pass")

    def _restart(self) -> None:
        self.close()
        self._under_way.clear()
        self._outcomes.clear()
        self._agent = self._build()

    def _step_agent(self, now: datetime, percepts: list[Percept]) -> list[TraceEntry]:
        if self._agent is None:
            raise RuntimeError("the simulation is closed")
        step = self._agent.step(now, percepts)
        self._wake_at = step.wake_at
        for action in step.actions:
            self._begin(action, now)
        in_earshot = self.world.people_in(self.world.room)
        events = [replace(each, heard_by=in_earshot) if isinstance(each, SaidEvent) else each for each in step.events]
        entries = [TraceEntry(now, self.robot, event) for event in events]
        self.trace += entries
        return entries

    def _begin(self, action: Action, now: datetime) -> None:
        match action:
            case Navigate() | Dock():
                self.world.start(action)
            case Say():
                length = timedelta(seconds=max(0.5, len(action.text) / _SPOKEN_CHARACTERS_PER_S))
                self._under_way[action.id] = (now + length, action)
            case Think() | Perform():
                self._under_way[action.id] = (now + THINKING_TIME, action)
            case Switch():
                self.world.switch(action)
            case Alert():
                self._outcomes.append(Outcome(action.id, Status.DONE))
            case Cancel(action_id):
                self.world.cancel(action_id)
                if self._under_way.pop(action_id, None):
                    self._outcomes.append(Outcome(action_id, Status.CANCELLED, "cancelled"))

    def _take_outcomes(self, now: datetime) -> list[Outcome]:
        """The model runs only as its call ends, so a cancelled call costs no real time."""
        outcomes, self._outcomes = self._outcomes, []
        for ends_at, action in list(self._under_way.values()):
            if ends_at <= now:
                del self._under_way[action.id]
                outcomes.append(Outcome(action.id, Status.DONE) if isinstance(action, Say) else self._serve(action))
                if isinstance(action, Say):
                    self._repeat = self._perception.after_turn(now, action.text)
        return outcomes
