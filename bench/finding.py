"""How far the robot drives to find someone with learned routines, beside searching the nearest room first."""

import shutil
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from datetime import datetime, timedelta
from functools import partialmethod
from itertools import islice
from pathlib import Path
from statistics import mean
from unittest.mock import patch

from bench.weeks import MONDAY, Household
from robot_agent.home.ways import ways_m
from robot_agent.messages import Body
from robot_agent.mind.faculties.territory import Territory
from robot_agent.profile import Profile
from robot_agent.simulation.script import Cue, Speak
from robot_agent.simulation.session import open_simulation
from robot_agent.trace import MemoryEvent

SEEDS = range(6)
LEARNING_DAYS = 5
SEARCHES_EACH = 20


def nearest_room(territory: Territory, _person: str | None, rooms: list[str]) -> str:
    distances_m = ways_m(territory.home, territory.picture.room, territory.picture.position)
    return min(rooms, key=distances_m.__getitem__)


def metres_driven(household: Household, learned: Path, asker: str, sought: str, at: datetime) -> float:
    """From the dock until the person is in view. The robot was off for days before, so its sightings are stale."""
    memory = Path(shutil.copy(learned, learned.with_name("search.db")))
    ask = [Cue(at, Speak(asker, f"Find {sought}.", to_robot=True))]
    household_still = household.scenario(at - timedelta(seconds=1), at, ask)
    with open_simulation(household_still, Profile(), llm="none", memory=memory) as simulation:
        trace = simulation.run(at + timedelta(minutes=5))
    seen = (each.time for each in trace if isinstance(each.event, MemoryEvent) and f"I saw {sought}" in each.event.text)
    return (next(seen) - at).total_seconds() * Body().speed_m_per_s


def true_room(_territory: Territory, _person: str | None, rooms: list[str], truth: str) -> str:
    return truth if truth in rooms else rooms[0]


def searches(household: Household, dock_room: str) -> Iterator[tuple[str, str, datetime]]:
    """Someone who is out cannot be found, and someone beside the dock needs no search."""
    while True:
        asker, sought = (person.name for person in household.random.sample(household.residents, 2))
        at = MONDAY + timedelta(days=household.random.randint(7, 11), minutes=household.random.randint(420, 1310))
        if household.room_of(sought, at) not in (None, dock_room):
            yield asker, sought, at


def measure(home: str) -> None:
    distances: dict[str, list[float]] = defaultdict(list)
    for seed in SEEDS:
        household = Household(seed, 12, home)
        with tempfile.TemporaryDirectory() as folder:
            learned = Path(folder) / "learned.db"
            scenario = household.scenario(MONDAY, MONDAY + timedelta(days=LEARNING_DAYS), [])
            with open_simulation(scenario, Profile(), llm="none", memory=learned, seed=seed) as simulation:
                simulation.run()
            for asker, sought, at in islice(searches(household, scenario.home.dock_room), SEARCHES_EACH):
                orders = {
                    "nearest room first": nearest_room,
                    "learned routines": Territory.likeliest_room,
                    "knowing the truth": partialmethod(true_room, truth=household.room_of(sought, at)),
                }
                for name, order in orders.items():
                    with patch.object(Territory, "likeliest_room", order):
                        distances[name].append(metres_driven(household, learned, asker, sought, at))
    for name, results in distances.items():
        cut = 1 - mean(results) / mean(distances["nearest room first"])
        print(f"{home:9} {name:19} {mean(results):5.1f} m  {cut:4.0%} less  ({len(results)} searches)", flush=True)


if __name__ == "__main__":
    measure("cottage")
    measure("bungalow")
