"""The home, or the scenario, that a node's parameters name."""

from typing import TYPE_CHECKING

from robot_agent.errors import InputError
from robot_agent.home.layout import Home, load_home

if TYPE_CHECKING:
    from robot_agent.simulation.scenario import Scenario


def home_of(home: str, scenario: "Scenario | None" = None) -> Home:
    if not (home or scenario):
        raise InputError("parameter home: it is missing; name your home's YAML file, or try home:=cottage")
    return scenario.home if scenario else load_home(home)


def scenario_of(name: str) -> "Scenario | None":
    if not name:
        return None
    from robot_agent.simulation.loading import load_scenario  # A real robot need not hold the simulator.

    return load_scenario(name)
