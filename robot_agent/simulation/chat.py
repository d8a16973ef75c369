"""Typed talk with the robot: who is in the house, and how time passes between lines."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from itertools import cycle

from robot_agent.civil_time import Zone
from robot_agent.config import fold
from robot_agent.errors import InputError
from robot_agent.home.layout import Home
from robot_agent.simulation.runner import Happening, Simulation
from robot_agent.simulation.scenario import Scenario
from robot_agent.simulation.script import Speak
from robot_agent.trace import TraceEntry

_MAX_NAME_CHARACTERS = 60
_LONGEST_ERRAND = timedelta(minutes=10)


def choose_speaker(home: Home, typed: str | None) -> str:
    """The person who types: the one named, spelt as the home spells them, or else its first resident."""
    if typed is None:
        return next(iter(home.residents), "Owner")
    name = " ".join(typed.split())
    if not name or len(name) > _MAX_NAME_CHARACTERS or not name.isprintable():
        raise InputError(f"--as: give a name of 1 to {_MAX_NAME_CHARACTERS} printable characters")
    return next((known for known in home.residents if fold(known) == fold(name)), name)


def chat_scenario(home: Home, speaker: str, now: datetime) -> Scenario:
    """The speaker is by the dock. The others are out of earshot, where the robot can be sent to find them."""
    elsewhere = cycle([name for name, room in home.rooms.items() if not room.private and name != home.dock_room])
    residents = {**home.residents, speaker: home.residents.get(speaker, "resident")}
    people = {name: home.dock_room if name == speaker else next(elsewhere, None) for name in residents}
    start = Zone(home.timezone).local(now).replace(microsecond=0)
    return Scenario(home.model_copy(update={"residents": residents}), start, start, people)


def take_turn(simulation: Simulation, speaker: str, text: str, now: datetime) -> Iterator[TraceEntry | Happening]:
    """Catch up with the real clock, say `text` to the robot, and let what follows play out."""
    yield from simulation.play(max(now, simulation.now))
    if text:
        yield from simulation.interject(Speak(speaker, text, to_robot=True), _LONGEST_ERRAND)
