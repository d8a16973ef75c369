"""A month of one resident's irregular life, in which she never answers the robot, and then stays in the bathroom."""

import shutil
import tempfile
from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from pathlib import Path
from random import Random

from bench.weeks import MONDAY
from robot_agent.home.layout import load_home
from robot_agent.profile import Profile
from robot_agent.simulation.scenario import Scenario
from robot_agent.simulation.script import Cue, Go, Restart, SetDoors
from robot_agent.simulation.session import open_simulation
from robot_agent.trace import AlertEvent, EnteredEvent, GaveUpEvent, GoalEvent, SaidEvent, TraceEntry

DAYS = 30
STAYS_AT_H = (2.5, 11.0, 15.25, 21.5)
STAY = timedelta(hours=12)
TARGET_MINUTES = 120
_RESIDENT = "Nora"
# What she does next: its weight, the room (None is out), its least and most minutes, and how often she shuts the door.
_PASTIMES = (
    (6, "living room", 20, 180, 0.0),
    (5, "kitchen", 10, 70, 0.0),
    (5, "bathroom", 3, 15, 0.0),
    (1, "bathroom", 35, 75, 0.0),
    (2, "study", 20, 120, 0.3),
    (0.5, "study", 230, 250, 0.5),
    (1.5, "bedroom", 30, 150, 0.5),
    (1.5, None, 30, 200, 0.0),
)
_DAYS_OUT, _SLEEPS_BEHIND_SHUT_DOOR, _RESTARTS_A_DAY = 0.15, 0.5, 0.15


def month(seed: int) -> None:
    life, end = list(_life(Random(seed), DAYS + 2)), MONDAY + timedelta(days=DAYS)
    with tempfile.TemporaryDirectory() as folder:
        learned = Path(folder) / "learned.db"
        trace = list(_play(life, MONDAY, end, learned, seed))
        alerts = [each for each in trace if isinstance(each.event, AlertEvent)]
        print(f"False alerts in {DAYS} days: {len(alerts)} (target 0)")
        for each in alerts:
            print(f"  {each.time:%a %d %H:%M} {each.event}")
        events = [each.event for each in trace]
        asked = sum(isinstance(each, SaidEvent) and "all right in the" in each.text for each in events)
        passes = sum(isinstance(each, GoalEvent) and each.reason.startswith("passing") for each in events)
        given_up = sum(isinstance(each, GaveUpEvent) for each in events)
        print(f"Questions at a door: {asked}. Trips to it a day: {passes / DAYS:.0f}. Intentions given up: {given_up}")
        print(f"Rooms entered a day: {sum(isinstance(each, EnteredEvent) for each in events) / DAYS:.0f} (target 60)")
        print("Minutes from going into the bathroom until the alert:")
        for number, hour in enumerate(STAYS_AT_H):
            memory = Path(shutil.copy(learned, learned.with_name(f"stay-{number}.db")))
            after = _minutes_to_alert(life, end, hour, memory, seed)
            at_first = _minutes_to_alert(life, MONDAY, hour, None, seed)
            print(
                f"  at {MONDAY + timedelta(hours=hour):%H:%M}: {after} after the month (target {TARGET_MINUTES}),"
                f" {at_first} on the first day (target {STAY // timedelta(minutes=1)})"
            )


def _minutes_to_alert(life: Sequence[Cue], start: datetime, hour: float, memory: Path | None, seed: int) -> str:
    goes_in = start + timedelta(hours=hour)
    cues = [cue for cue in life if cue.at < goes_in]
    last_move = next(cue for cue in reversed(cues) if isinstance(cue.step, Go))
    if last_move.step == (collapse := Go(_RESIDENT, "bathroom")):
        goes_in = last_move.at
    else:
        cues.append(Cue(goes_in, collapse))
    for entry in _play(cues, start, goes_in + STAY, memory, seed):
        if isinstance(entry.event, AlertEvent) and "bathroom" in entry.event.text:
            return f"{(entry.time - goes_in) / timedelta(minutes=1):.0f}"
    return "none"


def _play(cues: Sequence[Cue], start: datetime, end: datetime, memory: Path | None, seed: int) -> Iterator[TraceEntry]:
    """From a midnight, at which she is in bed."""
    home = load_home("cottage").model_copy(update={"timezone": "UTC", "residents": {_RESIDENT: "resident"}})
    script = tuple(cue for cue in cues if start < cue.at <= end)
    scenario = Scenario(home, start, end, {_RESIDENT: "bedroom"}, script)
    with open_simulation(scenario, Profile(), llm="none", memory=memory, seed=seed) as simulation:
        yield from (each for each in simulation.play() if isinstance(each, TraceEntry))


def _life(random: Random, days: int) -> Iterator[Cue]:
    """In order of time."""
    for day in range(days):
        midnight = MONDAY + timedelta(days=day)
        cues = [
            Cue(midnight + timedelta(minutes=minute), step)
            for start, room, shuts, end in _stays(random)
            for minute, step in (
                (start, Go(_RESIDENT, room)),
                *([(start, SetDoors(room, True)), (end, SetDoors(room, False))] if room and shuts else []),
            )
        ]
        if random.random() < _RESTARTS_A_DAY:
            cues.append(Cue(midnight + timedelta(hours=random.uniform(1, 23)), Restart()))
        yield from sorted(cues, key=lambda cue: cue.at)


def _stays(random: Random) -> Iterator[tuple[int, str | None, bool, int]]:
    """One day's: the minute at which each begins, its room, whether the door is shut, and the minute of its end."""
    rises, retires, now = random.randint(6 * 60, 10 * 60), random.randint(21 * 60, 23 * 60 + 45), 1
    shuts_bedroom = random.random() < _SLEEPS_BEHIND_SHUT_DOOR
    for trip in sorted(random.sample(range(30, 330, 20), random.randint(0, 3))):
        yield now, "bedroom", shuts_bedroom, trip
        now = trip + random.randint(2, 15)
        yield trip, "bathroom", False, now
    yield now, "bedroom", shuts_bedroom, rises
    now = rises + random.randint(5, 30)
    yield rises, "bathroom", False, now
    if random.random() < _DAYS_OUT:
        leaves, now = now, min(retires, now + random.randint(7 * 60, 12 * 60))
        yield leaves, None, False, now
    last_room: str | None = "bathroom"
    while now < retires:
        choices = [each for each in _PASTIMES if each[1] != last_room]
        _, last_room, least, most, shuts = random.choices(choices, [each[0] for each in choices])[0]
        begins, now = now, min(retires, now + random.randint(least, most))
        yield begins, last_room, random.random() < shuts, now
    yield retires, "bedroom", False, 24 * 60
