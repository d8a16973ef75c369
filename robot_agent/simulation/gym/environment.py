"""`robot_agent/House-v0`: a scenario whose first robot is driven by the caller's policy."""

from collections.abc import Iterable
from contextlib import ExitStack
from datetime import timedelta
from typing import Any

import gymnasium
import numpy as np

from robot_agent.profile import load_profile
from robot_agent.simulation.conditions import Verdict
from robot_agent.simulation.gym.policy import AgentPolicy
from robot_agent.simulation.gym.puppet import Puppet
from robot_agent.simulation.gym.spaces import LONGEST_WAIT_S, TO_TARGET, Layout, Values
from robot_agent.simulation.loading import load_scenario
from robot_agent.simulation.runner import Happening, Simulation
from robot_agent.simulation.session import open_simulation
from robot_agent.trace import TraceEntry

_USUAL_WAIT_S = 60.0


class HouseEnv(gymnasium.Env[Values, Values]):
    """A step lasts until the robot perceives something, or for `wait_s`. `llm` serves the other agents."""

    def __init__(self, scenario: str = "demo", profile: str = "default", llm: str = "none") -> None:
        self._scenario, self._profile, self._llm = load_scenario(scenario), load_profile(profile), llm
        self._layout = layout = Layout(self._scenario)
        self.rooms, self.people, self.objects = layout.rooms, layout.people, layout.objects
        self.observation_space, self.action_space = layout.observation_space, layout.action_space
        self._episode = ExitStack()
        self._simulation: Simulation | None = None

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Values, Values]:
        super().reset(seed=seed)
        self.close()
        story = self._scenario
        self._seed = int(self.np_random.integers(2**30))
        self._puppet = Puppet(self._layout, story.home)
        opened = open_simulation(story, self._profile, llm=self._llm, seed=self._seed, mind=lambda: self._puppet)
        self._simulation = simulation = self._episode.enter_context(opened)
        # A policy has no memory stream to judge.
        self._verdicts = [Verdict(condition) for condition in story.expect if condition.selector != "memory"]
        self._judge(simulation.play_instant(story.start))
        return self._observe(simulation)

    def step(self, action: Values) -> tuple[Values, float, bool, bool, Values]:
        simulation = self._running()
        wait = timedelta(seconds=self._checked_wait_s(action))
        before = sum(verdict.passed for verdict in self._verdicts)
        until = min(simulation.now + wait, self._scenario.until)
        self._puppet.act(action)
        simulation.members[simulation.robot].wake()
        self._judge(simulation.play_instant(simulation.now))
        while not self._puppet.has_news and (instant := simulation.next_instant()) <= until:
            self._judge(simulation.play_instant(instant))
        if not self._puppet.has_news:
            self._judge(simulation.play(until))
        observation, info = self._observe(simulation)
        reward = float(sum(verdict.passed for verdict in self._verdicts) - before)
        return observation, reward, False, simulation.now >= self._scenario.until and not self._puppet.has_news, info

    def agent_policy(self, llm: str = "none") -> AgentPolicy:
        """Our own agent, with an empty memory, as a function from an observation to an action. Make one an episode."""
        simulation = self._running()
        policy = AgentPolicy(self._layout, self._scenario, simulation.robot, self._profile, llm, self._seed)
        self._episode.callback(policy.close)
        return policy

    def close(self) -> None:
        self._simulation = None
        self._episode.close()

    def _running(self) -> Simulation:
        if self._simulation is None:
            raise gymnasium.error.ResetNeeded("call reset() first")
        return self._simulation

    def _checked_wait_s(self, action: Values) -> float:
        spaces = self._layout.action_space.spaces
        for key, value in action.items():
            space = spaces.get(key)
            if isinstance(space, gymnasium.spaces.Box):
                value = np.atleast_1d(np.asarray(value, np.float64))
            if space is None or not (isinstance(value, str) if key in ("say", "alert") else space.contains(value)):
                raise ValueError(f"the action's {key!r} is not in the action space, whose keys are {', '.join(spaces)}")
        if action.get("move") == TO_TARGET and "target" not in action:
            raise ValueError(f"a move of {TO_TARGET} needs a 'target'")
        return min(float(np.ravel(action.get("wait_s", _USUAL_WAIT_S))[0]), LONGEST_WAIT_S)

    def _judge(self, played: Iterable[TraceEntry | Happening]) -> None:
        for entry in (each for each in played if isinstance(each, TraceEntry)):
            for verdict in self._verdicts:
                verdict.take(entry)

    def _observe(self, simulation: Simulation) -> tuple[Values, Values]:
        elapsed_s = np.array([(simulation.now - self._scenario.start).total_seconds()])
        held = {verdict.condition.describe(): verdict.passed for verdict in self._verdicts}
        return self._puppet.observe() | {"time_s": elapsed_s}, {"expectations": held}
