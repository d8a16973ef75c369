"""The home, and any language, that a node's parameters name."""

from robot_agent.errors import InputError
from robot_agent.home.layout import Home, load_home


def home_of(home: str, scenario: str = "") -> Home:
    if not (home or scenario):
        raise InputError("parameter home: it is missing; name your home's YAML file, or try home:=cottage")
    if not scenario:
        return load_home(home)
    from robot_agent.simulation.loading import load_scenario  # A real robot need not hold the simulator.

    return load_scenario(scenario).home


def language_of(scenario: str) -> str | None:
    if not scenario:
        return None
    from robot_agent.simulation.loading import load_scenario

    return load_scenario(scenario).language
