from datetime import datetime, timedelta, timezone

import pytest

from robot_agent.home.layout import load_home
from robot_agent.messages import (
    Alert,
    Body,
    Cancel,
    Heard,
    Located,
    Navigate,
    Outcome,
    Presence,
    Say,
    Seen,
    Status,
    Step,
    Think,
)
from robot_agent.simulation.member import Part
from robot_agent.simulation.runner import Simulation
from robot_agent.simulation.scenario import Scenario
from robot_agent.simulation.script import Cue, Go, Restart, Speak
from robot_agent.trace import SaidEvent

START = datetime(2027, 3, 27, 9, tzinfo=timezone.utc)
HOME = load_home("cottage").model_copy(update={"timezone": "Europe/London"})


class Puppet:
    """Does `actions` on hearing anything, and logs each step."""

    def __init__(self, *actions, events=(), nap=timedelta(days=9)):
        self.actions, self.events, self.nap = actions, events, nap
        self.steps, self.closed = [], False

    def step(self, now, percepts):
        self.steps.append((now, list(percepts)))
        prompted = any(isinstance(percept, Heard) for percept in percepts)
        return Step(self.actions if prompted else (), self.events if prompted else (), now + self.nap)

    def close(self):
        self.closed = True

    def outcomes(self):
        return [
            ((now - START).total_seconds(), each.action_id, each.status)
            for now, percepts in self.steps
            for each in percepts
            if isinstance(each, Outcome)
        ]


def simulate(*agents, script=None, think=None):
    cues = [Cue(START + timedelta(seconds=at), step) for at, step in script or [(10, Speak("Ada", "Hi", True))]]
    people = {"Ada": "study", "Ben": "living room", "Cy": "kitchen"}
    scenario = Scenario(HOME, START, START + timedelta(days=2), people, tuple(cues))
    return Simulation(scenario, [Part("Pip", Body(), iter(agents).__next__, think)])


def test_a_quiet_house_steps_the_agent_only_when_it_asked_and_follows_the_clock_change():
    agent = Puppet(nap=timedelta(days=1))
    simulate(agent, script=[(0, Go("Cy", "study"))]).run()
    assert [f"{now:%d %H:%M}" for now, _ in agent.steps] == ["27 09:00", "28 10:00", "29 10:00"]


def test_each_action_ends_once_at_its_own_time():
    thought = []
    alert = Alert(2, "Help", "alert", "a1", START)
    agent = Puppet(Say(1, "x" * 45), alert, Think(3, None), Think(4, None), Cancel(4), Cancel(2), Cancel(99))
    simulate(agent, think=lambda action: thought.append(action.id) or Outcome(action.id, Status.DONE)).run()
    done, cancelled = Status.DONE, Status.CANCELLED
    assert agent.outcomes() == [(10, 2, done), (10, 4, cancelled), (13, 1, done), (15, 3, done)]
    assert thought == [3]


def test_all_percepts_of_an_instant_come_in_one_step_with_sight_first():
    agent = Puppet()
    simulate(agent, script=[(10, Speak("Ada", "Hi", True)), (10, Speak("Cy", "Ho", True))]).run()
    assert agent.steps[1][1] == [
        Seen(("Ada", "Ben", "Cy")),
        Presence("kitchen", False),
        Heard("Hi", "Ada", faced=True),
        Heard("Ho", "Cy", faced=True),
    ]
    assert len(agent.steps) == 2


def test_the_trace_has_who_truly_heard():
    trace = simulate(Puppet(events=(SaidEvent("Hello", "Cy", ("Cy",), (), False),))).run()
    (entry,) = [each for each in trace if isinstance(each.event, SaidEvent)]
    assert (entry.time, entry.robot) == (START + timedelta(seconds=10), "Pip")
    assert entry.event.heard_by == ("Ada", "Ben")


def test_a_restart_drops_all_that_was_under_way():
    old, new = Puppet(Navigate(1, 2, 7.6), Say(2, "x" * 99), Think(3, None)), Puppet()
    simulation = simulate(old, new, script=[(10, Speak("Ada", "Hi", True)), (12, Restart())])
    simulation.run()
    assert old.closed
    assert old.outcomes() == new.outcomes() == []
    x_m, y_m, yaw_rad = simulation.world.pose
    assert new.steps[0][1][:2] == [Located(x_m, y_m, yaw_rad=yaw_rad), Seen(("Ada", "Ben"))]


def test_an_interjection_plays_until_the_errand_is_over():
    simulation = simulate(Puppet(Navigate(1, 2, 7.6)), script=[(9999, Restart())])
    list(simulation.interject(Speak("Ben", "Go", True), timedelta(minutes=10)))
    assert simulation.world.pose[:2] == (2, 7.6)
    assert simulation.now < START + timedelta(minutes=1)


def test_an_agent_that_never_lets_time_pass_is_caught():
    with pytest.raises(RuntimeError, match="without letting time pass"):
        simulate(Puppet(nap=timedelta())).run()
