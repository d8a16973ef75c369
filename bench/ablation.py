"""The ablation of Generative Agents on generated weeks, scored against the simulator's truth.

`python -m bench.ablation [embedded]` runs it with no language model, or on the embedded one.
"""

import re
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta
from pathlib import Path
from statistics import mean

from bench.weeks import MONDAY, Household
from robot_agent.profile import Profile
from robot_agent.simulation.session import open_simulation
from robot_agent.trace import ModelCallEvent, SaidEvent

SEEDS = range(4)
DAYS = 7
CONDITIONS = {
    "full": {},
    "no reflection": {"reflects": False},
    "no reflection or planning": {"reflects": False, "plans": False},
    "no memory": {"reflects": False, "plans": False},
}


@dataclass(frozen=True)
class Question:
    kind: str
    asker: str
    at: datetime
    text: str
    truth: str


def interview(household: Household) -> Iterator[Question]:
    """Whereabouts are asked through Thursday's and Friday's evenings, and all else late on Sunday."""
    people, random = household.residents, household.random
    at = MONDAY + timedelta(days=DAYS - 1, hours=21)
    for number, person in enumerate(people):
        name, asker = person.name, people[number - 1].name
        hours = "|".join(f"{round(person.habits[2][0]) - 12 + late}(:\\d\\d)? pm" for late in (0, 1))
        asked = [
            ("interests", f"What is {name} interested in?", person.hobby),
            ("routines", f"When does {name} usually get home?", hours),
            ("routines", f"Where is {name} usually at five in the afternoon?", str(person.usual_room(17))),
            *(
                ("facts", f"Where is the {thing}?", place)
                for thing, place in list(household.places.items())[2 * number : 2 * number + 2]
            ),
        ]
        for kind, text, truth in asked:
            at += timedelta(minutes=2)
            yield Question(kind, asker, at, text, truth)
        for day in (3, 4):
            for hour in (17, 20):
                when = MONDAY + timedelta(days=day, hours=hour, minutes=20 * number + random.randrange(15))
                yield Question("whereabouts", asker, when, f"Where is {name}?", str(household.room_of(name, when)))


def week(seed: int, condition: str, llm: str) -> tuple[dict[str, list[bool]], int]:
    household = Household(seed, DAYS)
    questions = list(interview(household))
    cues = [cue for each in questions for cue in household.telling(each.asker, each.text, each.at)]
    profile = Profile.model_validate({"mind": CONDITIONS[condition]})
    # With no memory, each question meets a robot that has only just been switched on.
    spans = [(each.at - timedelta(seconds=1), each.at) for each in questions]
    trace = []
    for start, until in spans if condition == "no memory" else [(MONDAY, MONDAY + timedelta(days=DAYS))]:
        scenario = household.scenario(start, until, [*household.talk(), *cues])
        with tempfile.TemporaryDirectory() as folder:
            model = "none" if condition == "no memory" else llm
            with open_simulation(scenario, profile, llm=model, memory=Path(folder) / "m.db", seed=seed) as simulation:
                trace += simulation.run()
    said = [(entry.time, entry.event) for entry in trace if isinstance(entry.event, SaidEvent)]
    scores = defaultdict(list)
    for each in questions:
        replies = [
            event
            for at, event in said
            if event.to == each.asker and timedelta() <= at - each.at < timedelta(seconds=25)
        ]
        scores[each.kind].append(any(not reply.declined and re.search(each.truth, reply.text) for reply in replies))
    days = [entry.time.date() for entry in trace if isinstance(entry.event, ModelCallEvent)]
    return scores, max(map(days.count, days), default=0)


def main() -> None:
    llm = sys.argv[1] if len(sys.argv) > 1 else "none"
    for condition in CONDITIONS:
        scores: dict[str, list[bool]] = defaultdict(list)
        busiest = 0
        for seed in SEEDS if llm == "none" else SEEDS[:1]:
            by_kind, calls = week(seed, condition, llm)
            busiest = max(busiest, calls)
            for kind, results in by_kind.items():
                scores[kind] += results
        parts = "  ".join(f"{kind} {sum(results)}/{len(results)}" for kind, results in sorted(scores.items()))
        overall = mean(mean(results) for results in scores.values())
        print(f"{condition:26} {overall:4.0%}  {parts}  most model calls in a day: {busiest}", flush=True)


if __name__ == "__main__":
    main()
