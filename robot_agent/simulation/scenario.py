"""A scenario, once its names and times have their meaning."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date, datetime
from pathlib import Path

from robot_agent.home.layout import DockPlace, Home
from robot_agent.mind.resident.character import Character, Pastime
from robot_agent.simulation.conditions import Condition
from robot_agent.simulation.moderator import TalkPlan
from robot_agent.simulation.script import Cue


@dataclass(frozen=True)
class Scenario:
    """`home` carries the scenario's own time zone and people. `script` is in order of time, with repeats spelt out.

    With no `robots` there is one, which the profile names. `files` are the scenario's and the home's.
    """

    home: Home
    start: datetime
    until: datetime
    people: Mapping[str, str | None]
    script: tuple[Cue, ...] = ()
    expect: tuple[Condition, ...] = ()
    files: tuple[Path, ...] = ()
    misheard: float = 0.0
    unrecognised: float = 0.0
    robots: Mapping[str, DockPlace] = field(default_factory=dict)
    characters: Mapping[str, Character] = field(default_factory=dict)
    pastimes: tuple[Pastime, ...] = ()
    talks: tuple[TalkPlan, ...] = ()
    first_day: date | None = None
    # In place of the profile's `locale`.
    language: str | None = None

    def home_of(self, robot: str) -> Home:
        return self.home.model_copy(update={"dock": self.robots[robot]}) if robot in self.robots else self.home
