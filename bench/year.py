"""A household's year without a language model, with restarts and faults. The peer is the same robot when it was new.

`python -m bench.year [DAYS]`
"""

import gc
import re
import sqlite3
import statistics
import sys
import tempfile
import time
from collections import Counter
from contextlib import closing
from datetime import datetime, timedelta
from pathlib import Path

from bench.weeks import MONDAY, Household
from robot_agent.models.embedder import shared_embedder
from robot_agent.profile import Profile
from robot_agent.simulation.member import speaking_time
from robot_agent.simulation.runner import Happening
from robot_agent.simulation.script import Cue, Restart, SetBattery, SetDoors, SetObject, Speak
from robot_agent.simulation.session import open_simulation
from robot_agent.trace import SaidEvent

DEEDS = ("mended", "cleaned", "painted", "borrowed", "sold", "photographed", "measured")
THINGS = ("gate", "bicycle", "kettle", "ladder", "rug", "mirror", "bench", "lamp", "kite", "tent", "clock")
PROMISED = re.compile(r"(?:asked me.* to (?:remind|tell) you).*\b((?:ticket|parcel) \d+)")


def daily_life(household: Household, days: int) -> tuple[list[Cue], list[str]]:
    """Each evening brings news, a reminder and a message. Restarts fall anywhere, and often on a delivery."""
    random, names = household.random, [person.name for person in household.residents]
    cues, promised = [], []
    for day in range(days):
        midnight, (one, other) = MONDAY + timedelta(days=day), random.sample(names, 2)
        due = midnight + timedelta(days=1, hours=19, minutes=30)
        lines = [f"I {random.choice(DEEDS)} the {random.choice(THINGS)} this afternoon."]
        if day < days - 3:
            lines += [
                f"Remind me tomorrow at 7:30 pm to pay ticket {day}.",
                f"Tell {other} that parcel {day} has come.",
            ]
            promised += [f"ticket {day}", f"parcel {day}"]
        for number, line in enumerate(lines):
            cues += household.telling(one, line, midnight + timedelta(hours=20, minutes=40 + 2 * number))
        fault = midnight + timedelta(hours=random.uniform(7, 22))
        room = random.choice(("kitchen", "study", "bedroom", "living room"))
        cues += random.choice(
            [
                [Cue(fault, Restart())],
                [Cue(due + timedelta(seconds=random.uniform(0, 30)), Restart())],
                [Cue(fault, SetDoors(room, True)), Cue(fault + timedelta(hours=2), SetDoors(room, False))],
                [Cue(fault, SetObject("stove", "on")), Cue(fault + timedelta(minutes=40), SetObject("stove", "off"))],
                [Cue(fault, SetBattery(0.1))],
                [],
                [],
            ]
        )
    return cues, promised


def reply_ms(simulation, household: Household) -> float:
    """The median CPU time of the step that answers a question from memory, with no embedding cached."""
    asker, times_ms = household.residents[0].name, []
    things = list(household.places)
    for question in [*(f"Where is the {thing}?" for thing in things), "Who mended the gate?"] * 2:
        shared_embedder().embed.cache_clear()
        started_s = time.process_time()
        simulation.play_instant(simulation.now, Speak(asker, question, to_robot=True))
        times_ms.append(1000 * (time.process_time() - started_s))
        simulation.run(simulation.now + timedelta(seconds=20))
    return statistics.median(times_ms)


def sizes(memory: Path) -> tuple[float, float, int]:
    """Resident memory and the file in megabytes, and the memories in it."""
    gc.collect()
    resident_kb = int(re.search(r"VmRSS:\s+(\d+)", Path("/proc/self/status").read_text())[1])
    with closing(sqlite3.connect(memory)) as file:
        (size,) = file.execute("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size").fetchone()
        return resident_kb / 1000, size / 1e6, file.execute("SELECT count(*) FROM records").fetchone()[0]


def main() -> None:
    days = int(sys.argv[1]) if len(sys.argv) > 1 else 365
    household = Household(0, days)
    cues, promised = daily_life(household, days)
    for number, (thing, place) in enumerate(household.places.items()):
        at = MONDAY + timedelta(hours=20, minutes=number)
        cues += household.telling(household.residents[1].name, f"The {thing} is in the {place}.", at)
    scenario = household.scenario(MONDAY, MONDAY + timedelta(days=days), cues)
    delivered, restarts, replies_ms = Counter(), 0, []
    speaking: tuple[str, datetime] | None = None
    with tempfile.TemporaryDirectory() as folder:
        memory = Path(folder) / "memory.db"
        with open_simulation(scenario, Profile(), llm="none", memory=memory) as simulation:
            for day in range(1, days + 1):
                for item in simulation.play(MONDAY + timedelta(days=day - 1, hours=23, minutes=15)):
                    if isinstance(item, Happening) and isinstance(item.step, Restart):
                        restarts += 1
                        # A delivery that a restart cuts short has not been made.
                        delivered.subtract([speaking[0]] if speaking and item.time < speaking[1] else [])
                    elif isinstance(said := getattr(item, "event", None), SaidEvent):
                        found = PROMISED.search(said.text) if said.to in said.heard_by else None
                        speaking = (found[1], item.time + speaking_time(said.text)) if found else None
                        delivered.update([found[1]] if found else [])
                if day in (1, days):
                    replies_ms.append(reply_ms(simulation, household))
                if day in (1, 30, 90, 180, 270, days):
                    resident_mb, file_mb, count = sizes(memory)
                    print(
                        f"day {day:3}: {resident_mb:.0f} MB in use, a file of {file_mb:.1f} MB, "
                        f"{count:,} memories, {1e3 * file_mb / count:.2f} kB each",
                        flush=True,
                    )
    first_ms, last_ms = replies_ms[0], replies_ms[-1]
    print(f"a reply: {first_ms:.0f} ms on the first day, {last_ms:.0f} on the last, {last_ms / first_ms:.2f}x (2)")
    lost, twice = [each for each in promised if delivered[each] < 1], [each for each in promised if delivered[each] > 1]
    print(f"{len(promised)} commitments over {restarts} restarts: lost {lost or 0}, delivered twice {twice or 0}")


if __name__ == "__main__":
    main()
