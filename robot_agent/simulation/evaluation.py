"""Runs a folder of scenarios over seeds, models and ablations."""

import re
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import timedelta
from pathlib import Path

from robot_agent.config import one_of
from robot_agent.errors import InputError, located
from robot_agent.language.choice import open_model
from robot_agent.language.model import LanguageModel
from robot_agent.language.recording import RecordedModel, Recording
from robot_agent.profile import Profile
from robot_agent.simulation.conditions import Verdict
from robot_agent.simulation.loading import load_scenario
from robot_agent.simulation.scenario import Scenario
from robot_agent.simulation.script import Cue, Restart, Speak
from robot_agent.simulation.session import open_simulation
from robot_agent.trace import ModelCallEvent, TraceEntry

MAX_SCENARIOS = 1000
_PARTS = ("reflection", "planning", "memory")
_ONE_EXCHANGE = timedelta(minutes=1)


@dataclass(frozen=True)
class Trial:
    """`llm` is as for `--llm`, and `without` the parts of the mind that are left out."""

    name: str
    scenario: Scenario
    llm: str
    without: tuple[str, ...]
    seed: int

    @property
    def model(self) -> str:
        """Fit to print: a URL may hold a password or a key."""
        return re.sub(r"(?<=//)[^/]*@|[?#].*", "", self.llm)


@dataclass(frozen=True)
class Result:
    """`unrecorded` counts the calls that a replay could not answer."""

    trial: Trial
    verdicts: Sequence[Verdict]
    model_calls: int
    unrecorded: int
    took_s: float

    @property
    def passed(self) -> bool:
        return all(verdict.passed for verdict in self.verdicts) and not self.unrecorded


def scenarios_in(folder: Path, profile_file: Path) -> dict[str, Scenario]:
    """All are read before any is played. The folder may also hold their homes and maps, and the profile."""
    if not folder.is_dir():
        raise InputError(f"{folder}: no such folder; name a folder of scenarios")
    files = sorted(path for path in folder.iterdir() if path.suffix.lower() in (".yaml", ".yml") and path.is_file())
    if len(files) > MAX_SCENARIOS:
        raise InputError(f"{folder}: more than {MAX_SCENARIOS:,} files; split it")
    scenarios, errors = {}, {}
    for path in (path for path in files if not path.name.startswith(".")):
        try:
            scenarios[path.name if path.stem in scenarios else path.stem] = load_scenario(path)
        except InputError as error:
            errors[path.resolve()] = error
    homes = [(story.files[1], story.home.map) for story in scenarios.values()]
    used = {profile_file, *(home for home, _ in homes), *(home.parent / name for home, name in homes if name)}
    for path in errors.keys() - {path.resolve() for path in used}:
        raise errors[path]
    if not scenarios:
        raise InputError(f"{folder}: holds no scenario; put .yaml files in it")
    return scenarios


def ablation(typed: str) -> tuple[str, ...]:
    with located("--without"):
        parts = {one_of("part of the mind", part, _PARTS) for part in typed.split(",")}
    return tuple(part for part in _PARTS if part in parts)


def run_trials(trials: Sequence[Trial], profile: Profile, recording: Recording | None) -> Iterator[Result]:
    """Trials that follow one another with the same model and seed share one loading of it."""
    opened, model = None, None
    for trial in trials:
        if opened != (trial.llm, trial.seed):
            opened, model = (trial.llm, trial.seed), _open(trial, profile, recording)
        started_s, misses = time.monotonic(), recording.misses if recording else 0
        verdicts, calls = _play(trial, profile, model)
        yield Result(
            trial, verdicts, calls, recording.misses - misses if recording else 0, time.monotonic() - started_s
        )


def _open(trial: Trial, profile: Profile, recording: Recording | None) -> LanguageModel | None:
    if recording is None or trial.llm == "none":
        return open_model(trial.llm, profile.language, trial.seed)
    model = None if recording.is_replay else open_model(trial.llm, profile.language, trial.seed)
    return RecordedModel(recording, f"{trial.model} {profile.language.model} {trial.seed}", model)


def _play(trial: Trial, profile: Profile, model: LanguageModel | None) -> tuple[list[Verdict], int]:
    mind, is_amnesic = profile.mind, "memory" in trial.without
    kept = {"reflects": mind.reflects and "reflection" not in trial.without}
    kept["plans"] = mind.plans and "planning" not in trial.without
    profile = profile.model_copy(update={"mind": mind.model_copy(update=kept)})
    story = _restarting(trial.scenario) if is_amnesic else trial.scenario
    verdicts, calls = [Verdict(condition) for condition in story.expect], 0
    with open_simulation(story, profile, llm=model or "none", seed=trial.seed, is_amnesic=is_amnesic) as simulation:
        for entry in (each for each in simulation.play() if isinstance(each, TraceEntry)):
            calls += isinstance(entry.event, ModelCallEvent)
            for verdict in verdicts:
                verdict.take(entry)
    return verdicts, calls


def _restarting(scenario: Scenario) -> Scenario:
    """With a restart of every robot before each exchange."""
    script, spoke_at = [], scenario.start
    for cue in scenario.script:
        if isinstance(cue.step, Speak):
            if cue.at - spoke_at >= _ONE_EXCHANGE:
                script += [Cue(cue.at, Restart(name)) for name in scenario.robots] or [Cue(cue.at, Restart())]
            spoke_at = cue.at
        script.append(cue)
    return replace(scenario, script=tuple(script))
