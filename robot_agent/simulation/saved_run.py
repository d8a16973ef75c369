"""A run that is kept in a folder, to be interviewed or resumed. Its agents restart from their memory files."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from filelock import FileLock, Timeout
from pydantic import AwareDatetime, BaseModel, ValidationError

from robot_agent.config import read_text
from robot_agent.errors import InputError
from robot_agent.messages import Line, Posture
from robot_agent.simulation.conditions import Verdict
from robot_agent.simulation.drive import Pose
from robot_agent.simulation.loading import COPIED_HOME, load_scenario
from robot_agent.simulation.runner import Simulation
from robot_agent.simulation.scenario import Scenario
from robot_agent.simulation.script import SetDoors

_VERSION = 1
_STATE, _SCENARIO = "run.json", "scenario.yaml"
_MAX_STATE_BYTES = 10_000_000


class _Truth(BaseModel):
    now: AwareDatetime
    people: dict[str, tuple[str | None, tuple[float, float] | None]]
    objects: dict[str, str]
    shut_rooms: list[str]
    robots: dict[str, tuple[Pose, bool, float]]
    steps_taken: int
    talks_over: int
    lines: list[Line]
    matches: list[int]
    postures: dict[str, Posture] = {}
    things: dict[str, str | None] = {}


class _State(BaseModel):
    """`sources` are where the scenario and its home were copied from."""

    version: int = _VERSION
    sources: tuple[Path, Path]
    profile: str
    seed: int
    truth: _Truth | None = None


class SavedRun:
    def __init__(self, folder: Path, state: _State) -> None:
        self.folder, self.memories, self.trace = folder, folder / "memories", folder / "trace.jsonl"
        self.profile, self.seed, self._state = state.profile, state.seed, state
        self._whole = load_scenario(folder / _SCENARIO, copy_of=state.sources)

    @classmethod
    def create(cls, folder: Path, scenario: Scenario, profile: str, seed: int) -> "SavedRun":
        scenario_file, home_file = (path.resolve() for path in scenario.files)
        with _explained(folder):
            if folder.exists() and any(folder.iterdir()):
                raise InputError(f"--save {folder}: is not empty; name a new folder, or use `robot-agent resume`")
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            for source, name in ((scenario_file, _SCENARIO), (home_file, COPIED_HOME)):
                (folder / name).write_bytes(source.read_bytes())
        run = cls(folder, _State(sources=(scenario_file, home_file), profile=profile, seed=seed))
        run._write()
        return run

    @classmethod
    def open(cls, folder: Path) -> "SavedRun":
        if not (folder / _STATE).is_file():
            raise InputError(f"{folder}: holds no saved run; make one with `robot-agent sim SCENARIO --save FOLDER`")
        try:
            state = _State.model_validate_json(read_text(folder / _STATE, _MAX_STATE_BYTES))
        except ValidationError:
            raise InputError(f"{folder / _STATE}: is damaged; restore it from a backup") from None
        if state.version > _VERSION:
            raise InputError(f"{folder}: saved by a newer version of robot_agent; upgrade to open it")
        return cls(folder, state)

    @property
    def scenario(self) -> Scenario:
        """What is left of it. It starts where the run stopped."""
        whole, truth = self._whole, self._state.truth
        if truth is None:
            return whole
        rooms = {room for room, _ in truth.people.values()} | set(truth.shut_rooms)
        if set(truth.people) != set(whole.people) or not rooms <= {None, *whole.home.rooms}:
            raise InputError(f"{self.folder}: its people or rooms were changed after it was saved; undo that")
        people = {name: room for name, (room, _) in truth.people.items()}
        script, talks = whole.script[truth.steps_taken :], whole.talks[truth.talks_over :]
        return replace(whole, start=truth.now, people=people, script=script, talks=talks)

    @contextmanager
    def locked(self) -> Iterator[None]:
        try:
            with _explained(self.folder), FileLock(self.folder / "run.lock", timeout=0):
                yield
        except Timeout:
            raise InputError(f"{self.folder}: the run is being played; stop it first") from None

    def restore(self, simulation: Simulation, verdicts: Sequence[Verdict]) -> None:
        if (truth := self._state.truth) is None:
            return
        simulation.house.objects |= truth.objects
        for name, (room, position) in truth.people.items():
            simulation.house.place(name, room, position)
            simulation.house.set_posture(name, truth.postures.get(name, "upright"))
        simulation.house.things |= truth.things
        for name, world in simulation.worlds.items():
            if name in truth.robots:
                world.put(*truth.robots[name])
            for room in truth.shut_rooms:
                world.apply(SetDoors(room, shut=True))
        if simulation.talks:
            simulation.talks[0].lines = list(truth.lines)
        for verdict, matches in zip(verdicts, truth.matches, strict=False):
            verdict.matches = matches

    def save(self, simulation: Simulation, verdicts: Sequence[Verdict]) -> None:
        self._state.truth = _Truth(
            now=simulation.now,
            people={name: (person.room, person.position) for name, person in simulation.house.people.items()},
            objects=simulation.house.objects,
            shut_rooms=sorted(simulation.world.shut_rooms),
            robots={name: (world.pose, world.docked, world.battery) for name, world in simulation.worlds.items()},
            steps_taken=len(self._whole.script) - len(simulation.cues),
            talks_over=len(self._whole.talks) - len(simulation.talks),
            lines=simulation.talks[0].lines if simulation.talks else [],
            matches=[verdict.matches for verdict in verdicts],
            postures={name: person.posture for name, person in simulation.house.people.items()},
            things=simulation.house.things,
        )
        self._write()

    def _write(self) -> None:
        partial = self.folder / f".{_STATE}"
        with _explained(self.folder), partial.open("w", encoding="utf-8") as file:
            file.write(self._state.model_dump_json())
            file.flush()
            os.fsync(file.fileno())
            partial.replace(self.folder / _STATE)


@contextmanager
def _explained(folder: Path) -> Iterator[None]:
    try:
        yield
    except (Timeout, BrokenPipeError):
        raise
    except OSError as error:
        raise InputError(f"{folder}: cannot be written ({error.strerror}); name a writable folder") from None
