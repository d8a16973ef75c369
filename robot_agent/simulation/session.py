"""Puts real agents, their memories and the language model into the simulated house."""

import re
import tempfile
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path

from robot_agent.assembly import ResidentBuilder, build_agent
from robot_agent.calendars import reading
from robot_agent.civil_time import Zone
from robot_agent.config import fold
from robot_agent.errors import InputError
from robot_agent.language.choice import open_model
from robot_agent.language.model import LanguageModel
from robot_agent.language.worker import answer
from robot_agent.messages import Body, Outcome, Perform, ReadCalendar, Status, Think
from robot_agent.profile import Profile
from robot_agent.simulation.member import Mind, Part
from robot_agent.simulation.moderator import Typist
from robot_agent.simulation.perception import Air, Perception
from robot_agent.simulation.runner import Simulation
from robot_agent.simulation.scenario import Scenario
from robot_agent.simulation.walker import HUMAN_BODY
from robot_agent.skills.custom import CustomSkills

_LEAST_DEADLINE_S = 180.0


def memory_files(scenario: Scenario, profile: Profile, folder: Path, memory: Path | None = None) -> dict[str, Path]:
    """Each agent's own file, the robots first. With `memory`, that is the first robot's, and the others' lie beside."""
    robots = list(scenario.robots) or [profile.persona.name]
    if scenario.characters and fold(robots[0]) in map(fold, scenario.people):
        raise InputError(f"{robots[0]!r} is the name of the robot and of a person; rename one of them")
    files = {
        name: folder / f"{number}-{_for_a_file(name)}.db" for number, name in enumerate([*robots, *scenario.characters])
    }
    if memory:
        files |= {name: memory.with_name(f"{memory.stem}-{_for_a_file(name)}{memory.suffix}") for name in robots}
        files[robots[0]] = memory
    if len(set(files.values())) < len(files):
        raise InputError("robots: two names differ only in punctuation, so they would share a memory; rename one")
    return files


@contextmanager
def open_simulation(
    scenario: Scenario,
    profile: Profile,
    *,
    llm: str | LanguageModel,
    memory: Path | None = None,
    folder: Path | None = None,
    seed: int = 0,
    air: Air | None = None,
    typist: Typist | None = None,
    mind: Callable[[], Mind] | None = None,
    is_amnesic: bool = False,
) -> Iterator[Simulation]:
    """A simulation at its start. `llm` is a model, or as for `--llm`. With no `air`, lines reach a robot as text.

    Memories are kept in `folder`, and the robots' at `memory`. Those that have no such place are thrown away.
    `mind` replaces the first robot's agent. With `is_amnesic`, a robot has an empty memory at each restart.
    """
    profile = profile.in_locale(scenario.language)
    model = open_model(llm, profile.language, seed) if isinstance(llm, str) else llm
    skills, has_model = CustomSkills(profile.skills, profile.mcp, simulated=True), model is not None

    def serve(action: Think | Perform | ReadCalendar) -> Outcome:
        if isinstance(action, ReadCalendar):
            return reading.serve(action, profile.calendars, Zone(scenario.home.timezone))
        if isinstance(action, Perform):
            return skills.perform(action, lambda: False)
        if model is None:
            return Outcome(action.id, Status.FAILED, "there is no language model")
        # A call takes its simulated time, however slow or busy this machine is.
        patient = replace(action.request, deadline_s=max(action.request.deadline_s, _LEAST_DEADLINE_S))
        return answer(model, replace(action, request=patient))

    def build_robot(name: str, own_seed: int) -> Mind:
        path = Path(tempfile.mkdtemp(dir=scratch)) / "memory.db" if is_amnesic else files[name]
        return build_agent(profile.named(name), scenario.home_of(name), Body(), path, own_seed, has_model=has_model)

    with tempfile.TemporaryDirectory(prefix="robot-agent-") as scratch:
        files = memory_files(scenario, profile, folder or Path(scratch), memory)
        robots, cast = [name for name in files if name not in scenario.characters], []
        for number, name in enumerate(robots):
            own_seed = seed + number
            build = mind if mind and not number else partial(build_robot, name, own_seed)
            perception = Perception(scenario.misheard, scenario.unrecognised, own_seed, air, robots)
            cast.append(Part(name, Body(), build, serve, perception))
        if scenario.characters:
            builder = ResidentBuilder(profile, scenario.home, scenario.pastimes, robots, seed)
            for name, character in scenario.characters.items():
                build = partial(builder.build, name, character, HUMAN_BODY, files[name], has_model=has_model)
                cast.append(Part(name, HUMAN_BODY, build, serve))
        with closing(Simulation(replace(scenario, language=profile.locale), cast, typist)) as simulation:
            yield simulation


def _for_a_file(name: str) -> str:
    return re.sub(r"\W+", "_", name.lower())
