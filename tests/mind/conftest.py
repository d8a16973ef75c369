from contextlib import ExitStack
from datetime import timedelta
from itertools import count

import pytest
import ruamel.yaml

from robot_agent.civil_time import Zone
from robot_agent.profile import Profile
from robot_agent.simulation.loading import load_scenario
from robot_agent.simulation.runner import Simulation
from robot_agent.simulation.session import open_simulation


class Day:
    """A played scenario, with ways to look at its trace."""

    def __init__(self, simulation: Simulation, trace, scenario, memory):
        self.simulation, self.memory = simulation, memory
        self.events = [entry.as_json() | {"at": entry.time} for entry in trace]
        self._start, self._zone = scenario.start, Zone(scenario.home.timezone)

    def moment(self, text):
        days, _, clock = text.rpartition(" ")
        day = self._start.date() + timedelta(days=int(days or 0))
        return self._zone.parse(f"{day}T{clock}")

    def of(self, event, start=None, end=None, **fields):
        return [
            each
            for each in self.events
            if each["event"] == event
            and (start is None or each["at"] >= self.moment(start))
            and (end is None or each["at"] <= self.moment(end))
            and all(each[key] == value for key, value in fields.items())
        ]

    def said(self, words="", start=None, end=None, **fields):
        return [each for each in self.of("said", start, end, **fields) if words.lower() in each["text"].lower()]

    def reply(self, at):
        return self.of("said", at)[0]

    def rooms(self, start=None, end=None):
        return [each["room"] for each in self.of("entered", start, end)]


def _step(line):
    """`08:00 Ada> words` tells, `08:00 Ada: words` says, `08:00 Ada@study` moves. A dict is a step as it stands."""
    if isinstance(line, dict):
        return line
    words = line.split(" ", 2 if line.startswith("+") else 1)
    at, rest = " ".join(words[:-1]), words[-1]
    mark = min((mark for mark in ">:@" if mark in rest), key=rest.index)
    who, value = rest.split(mark, 1)
    return {"at": at, "who": who, {">": "tell", ":": "say", "@": "go"}[mark]: value.strip()}


@pytest.fixture
def play(tmp_path):
    """Plays a script through the real agent and simulator. `think` stands in for the model, to inject faults."""

    runs = count()

    def run(people, script, until, start="2027-06-07 08:00", mind=None, persona=None, think=None, llm="none", **keys):
        path, memory = tmp_path / "day.yaml", tmp_path / f"memory{next(runs)}.db"
        profile = Profile.model_validate(
            {
                "mind": mind or {},
                "persona": persona or {},
                "language": keys.pop("language", {}),
                "memory": keys.pop("memory", {}),
                **keys.pop("profile", {}),
            }
        )
        story = {"home": "cottage", "start": start, "until": until, "people": people, **keys}
        ruamel.yaml.YAML().dump(story | {"script": [_step(line) for line in script]}, path)
        scenario = load_scenario(str(path))
        with ExitStack() as stack:
            if think:
                patch = stack.enter_context(pytest.MonkeyPatch.context())
                patch.setattr("robot_agent.simulation.session.open_model", lambda *_: object())
                patch.setattr("robot_agent.simulation.session.answer", lambda _, action: think(action))
            simulation = stack.enter_context(open_simulation(scenario, profile, llm=llm, memory=memory))
            trace = simulation.run()
        return Day(simulation, trace, scenario, memory)

    return run


@pytest.fixture
def talk(play):
    """Each line comes a minute after the last, from 08:01. Gives the replies, and keeps the whole as `talk.day`."""

    def run(*lines, people=(), until=None, **keys):
        timed = [(f"08:{minute:02}", line) for minute, line in enumerate(lines, 1)]
        script = [{"at": at, **line} if isinstance(line, dict) else f"{at} {line}" for at, line in timed]
        people, mind = {"Ada": "living room", "Ben": "study", **dict(people)}, {"plans": False, "remarks_per_day": 0}
        run.day = play(people, script, until or f"08:{len(lines) + 1:02}", **{"mind": mind, **keys})
        return [run.day.reply(at) for at, line in timed if ">" in line]

    return run
