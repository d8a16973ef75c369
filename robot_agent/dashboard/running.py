"""A running simulation as a source. It plays on a thread of its own, against the real clock."""

import logging
import queue
import tempfile
import threading
import time
from collections import deque
from collections.abc import Callable
from contextlib import ExitStack
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any

from robot_agent.config import one_of
from robot_agent.dashboard.going_on import going_on, note_stop
from robot_agent.dashboard.problems import FieldError
from robot_agent.dashboard.replay import Event
from robot_agent.dashboard.source import Source, Steering, Vital, battery_vital, latency_vital
from robot_agent.errors import InputError
from robot_agent.profile import Profile
from robot_agent.simulation.loading import AWAY, MAX_DAYS
from robot_agent.simulation.scenario import Scenario
from robot_agent.simulation.script import Go, ScriptStep, SetObject, Speak
from robot_agent.simulation.session import memory_files, open_simulation
from robot_agent.trace import TraceEntry

_TICK_S = 0.1
_USUAL_SPEED = 10.0
_MOST_KEPT = 20_000
_MOST_WAITING = 20
# The page is a moment behind, and at full speed that is many minutes.
_JUST_NOW = timedelta(hours=1)


class RunningSimulation(Source):
    """It plays on past the scenario's end."""

    mode = "simulation"

    def __init__(self, scenario: Scenario, profile: Profile, llm: str, memory: Path | None) -> None:
        first_start, scenario = scenario.start, going_on(scenario, memory)
        self._has_gone_on, self._kept_memory = scenario.start > first_start, memory
        with ExitStack() as stack:
            folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="robot-agent-")))
            self._files = memory_files(scenario, profile, folder, memory)
            opened = open_simulation(scenario, profile, llm=llm, memory=memory, folder=folder)
            self._simulation = simulation = stack.enter_context(opened)
            super().__init__(
                scenario.home,
                simulation.robot,
                self._files[simulation.robot],
                scenario.language or profile.locale,
                _MOST_KEPT,
            )
            self._scenario, self._has_model = scenario, llm.strip().lower() != "none"
            self._paused, self._speed, self._skip_to = False, _USUAL_SPEED, scenario.start
            self._orders: queue.Queue[Callable[[], None]] = queue.Queue(_MOST_WAITING)
            self._latencies_s: deque[float] = deque(maxlen=20)
            self._fault = ""
            self._play(scenario.start)
            self._cleanup = stack.pop_all()
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    def now(self) -> datetime:
        return self._simulation.now.replace(tzinfo=None)

    def residents(self) -> list[str]:
        return list(self._scenario.people)

    def own_file(self, agent: str) -> Path | None:
        return self._files.get(agent)

    def controls(self) -> dict[str, Any]:
        until = self._scenario.until.replace(tzinfo=None)
        return {"speakers": self.residents(), "paused": self._paused, "speed": self._speed, "until": until}

    def vitals(self, at: datetime) -> list[Vital]:
        story, world = self._scenario, self._simulation.world
        waiting = sum(member.thoughts_waiting for member in self._simulation.members.values())
        return [
            *([Vital("Simulation", "fault", self._fault)] if self._fault else []),
            *[Vital("Clock", "good", "It has gone on from where its memory file left off.")] * self._has_gone_on,
            Vital("Hearing", "good", f"Simulated; {story.misheard:.0%} of lines are misheard."),
            Vital("Vision", "good", f"Simulated; {story.unrecognised:.0%} of people go unrecognised."),
            battery_vital(world.battery),
            Vital("Model", "good", f"{waiting} in the queue.")
            if self._has_model
            else Vital("Model", "unknown", "None is in use."),
            latency_vital(list(self._latencies_s)),
        ]

    def say(self, speaker: str, text: str, to: str) -> None:
        speaker = one_of("person", speaker, self._scenario.people)
        if speaker == to:
            raise InputError(f"{speaker} cannot talk to {to}; choose someone else")
        self._order(Speak(speaker, text, to_robot=True, to=to))
        self._paused = False

    def steer(self, steering: Steering) -> None:
        home = self.home
        if steering.person is not None:
            room = one_of("room", steering.room or "", [*home.rooms, AWAY])
            self._order(Go(one_of("person", steering.person, self.residents()), room if room in home.rooms else None))
        if steering.object is not None:
            name = one_of("object", steering.object, home.objects)
            self._order(SetObject(name, one_of("state", steering.state or "", home.objects[name].states)))
        if steering.skip_to:
            if abs(steering.skip_to - self.now()) > timedelta(days=MAX_DAYS):
                raise InputError(f"skip at most {MAX_DAYS} days")
            if steering.skip_to < self.now() - _JUST_NOW:
                raise FieldError("due", "has_passed")
            self._skip_to = self.zone.instant(steering.skip_to)
        if steering.paused is not None:
            self._paused, self._skip_to = steering.paused, self._scenario.start
        self._speed = steering.speed or self._speed

    def forget(self, person: str) -> None:
        """They are still in the simulated house."""
        with self.replay.lock:
            place = self.replay.latest("moved", person, self.now())
            super().forget(person)
            for event in place:
                self.replay.add(event)

    def memory_changed(self) -> None:
        self._enqueue(self._wake_all)

    def close(self) -> None:
        self._stopping.set()
        self._thread.join()
        self._cleanup.close()
        if self._kept_memory:
            note_stop(self._kept_memory, self._simulation.now)

    def _wake_all(self) -> None:
        for member in self._simulation.members.values():
            member.wake()

    def _order(self, step: ScriptStep) -> None:
        self._enqueue(lambda: self._play(self._simulation.now, step))

    def _enqueue(self, order: Callable[[], Any]) -> None:
        try:
            self._orders.put_nowait(order)
        except queue.Full:
            raise InputError("the simulation is busy; try again in a moment") from None

    def _run(self) -> None:
        simulation = self._simulation
        while not self._stopping.wait(_TICK_S):
            try:
                # A slow model call holds the clock back, and is not made up for.
                until = simulation.now + timedelta(seconds=0 if self._paused else _TICK_S * self._speed)
                while not self._stopping.is_set():
                    if not self._orders.empty():
                        self._orders.get()()
                    elif (instant := simulation.next_instant()) <= max(until, self._skip_to):
                        self._play(instant)
                    else:
                        deque(simulation.play(max(until, self._skip_to)), maxlen=0)
                        break
                self._fault = ""
            except InputError as error:
                logging.getLogger(__name__).warning("%s", error)
                self._fault, self._paused = str(error), True

    def _play(self, instant: datetime, *steps: ScriptStep) -> None:
        started_s = time.monotonic()
        entries = [each for each in self._simulation.play_instant(instant, *steps) if isinstance(each, TraceEntry)]
        if {"heard", "said"} <= {entry.event.name for entry in entries if not entry.resident}:
            self._latencies_s.append(time.monotonic() - started_s)
        events = [Event.model_validate(entry.as_json()) for entry in entries]
        for step in steps:
            # A resident's trace does not hold what it hears.
            if isinstance(step, Speak) and step.to and step.to in self._scenario.characters:
                events.insert(0, Event(time=self.now(), robot=step.to, event="heard", speaker=step.who, text=step.text))
        with self.replay.lock:
            for event in events:
                self.replay.add(event)
