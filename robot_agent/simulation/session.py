"""Puts the real agent, its memory and its language model into the simulated house."""

import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path

from robot_agent.assembly import build_agent
from robot_agent.language.choice import open_model
from robot_agent.language.worker import answer
from robot_agent.messages import Body, Outcome, Perform, Status, Think
from robot_agent.profile import Profile
from robot_agent.simulation.perception import Air, Perception
from robot_agent.simulation.runner import Simulation
from robot_agent.simulation.scenario import Scenario
from robot_agent.skills.custom import CustomSkills, SkillCall


@contextmanager
def open_simulation(
    scenario: Scenario, profile: Profile, *, llm: str, memory: Path | None = None, seed: int = 0, air: Air | None = None
) -> Iterator[Simulation]:
    """A simulation at its start. `llm` is as for `--llm`; with no `memory`, a throw-away one is used.

    With no `air`, lines reach the robot as text.
    """
    model = open_model(llm, profile.language, seed)

    skills = CustomSkills(profile.skills)

    def serve(action: Think | Perform) -> Outcome:
        if isinstance(action, Perform):
            return skills.perform(action, SkillCall(simulated=True, cancelled=lambda: False))
        return answer(model, action) if model else Outcome(action.id, Status.FAILED, "there is no language model")

    with tempfile.TemporaryDirectory(prefix="robot-agent-") as scratch:
        body, memory_path = Body(), memory or Path(scratch) / "memory.db"
        build = partial(build_agent, profile, scenario.home, body, memory_path, seed, has_model=model is not None)
        perception = Perception(scenario.misheard, scenario.unrecognised, seed, air)
        with closing(Simulation(scenario, profile.persona.name, body, build, serve, perception)) as simulation:
            yield simulation
