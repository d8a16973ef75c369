import json
from datetime import datetime, timedelta, timezone

import numpy as np
import pytest
import soundfile

from robot_agent.home.layout import load_home
from robot_agent.messages import Body, Heard, Say, Seen, Step
from robot_agent.profile import load_profile
from robot_agent.simulation.acoustics import Acoustics, noise_from
from robot_agent.simulation.loading import load_scenario
from robot_agent.simulation.member import Part
from robot_agent.simulation.perception import MAX_REPEATS, Perception
from robot_agent.simulation.runner import Simulation
from robot_agent.simulation.scenario import Scenario
from robot_agent.simulation.script import Cue, Go, Speak
from robot_agent.simulation.session import open_simulation
from robot_agent.trace import HeardEvent

START = datetime(2027, 3, 1, 9, tzinfo=timezone.utc)
LINE = Heard("The spare key is under the blue pot.", "Ada", faced=True)
DAY = """home: cottage
start: 2027-01-04 09:00
until: 09:10
people: {Ada: living room}
script: [{at: 09:01, who: Ada, tell: Please go to the kitchen.}]
expect: [{entered: kitchen}]
"""


class Replier:
    def __init__(self, reply):
        self.reply, self.heard = reply, []

    def step(self, now, percepts):
        heard = [each for each in percepts if isinstance(each, Heard)]
        self.heard += heard
        return Step((Say(len(self.heard), self.reply),) if heard else (), (), now + timedelta(days=1))


def lines_heard(reply, misheard, *later):
    cues = (Cue(START, Speak("Ada", LINE.text, True)), *(Cue(START + timedelta(seconds=1), each) for each in later))
    scenario = Scenario(load_home("cottage"), START, START + timedelta(hours=1), {"Ada": "study"}, cues)
    robot = Replier(reply)
    Simulation(scenario, [Part("Pip", Body(), lambda: robot, None, Perception(misheard))]).run()
    return robot.heard


def test_lines_are_misheard_as_often_as_asked_and_as_the_seed_has_it():
    def run(seed):
        return Perception(misheard=0.3, seed=seed).perceive(START, [LINE] * 500)

    garbled = [each for each in run(1) if each != LINE]
    assert 120 < len(garbled) < 180
    assert all(each.doubtful and set(each.text.split()) < set(LINE.text.split()) for each in garbled)
    assert run(1) == run(1) != run(2)


def test_a_person_goes_unrecognised_for_a_whole_meeting():
    perception, names = Perception(unrecognised=0.3), []
    for _ in range(500):
        first, heard, second, _ = perception.perceive(START, [Seen(("Ada",)), LINE, Seen(("Ada", "Ben")), Seen(())])
        assert first.people[0] == heard.speaker == second.people[0]
        names.append(heard.speaker)
    assert 120 < names.count(None) < 180 and set(names) == {"Ada", None}


def test_a_garbled_line_is_repeated_only_on_request_and_not_for_ever():
    asking = "Sorry, could you say that again?"
    assert len(lines_heard(asking, 1)) == 1 + MAX_REPEATS
    assert len(lines_heard("All right.", 1)) == 1
    assert len(lines_heard(asking, 0)) == 1
    assert len(lines_heard(asking, 1, Go("Ada", "study"))) == 1


def test_the_scenario_keys_reach_the_robot(tmp_path):
    (tmp_path / "day.yaml").write_text(f"{DAY}unrecognised: 1\n")
    with open_simulation(load_scenario(tmp_path / "day.yaml"), load_profile(), llm="none") as simulation:
        assert [each.event.speaker for each in simulation.run() if isinstance(each.event, HeardEvent)] == [None]


def test_a_spoken_request_is_carried_out_over_noise(cli, shared, tmp_path):
    (tmp_path / "day.yaml").write_text(DAY)
    noise = ("--noise", shared / "data/noise/dishes_0.flac", "--snr", 20)
    result = cli("sim", "day.yaml", "--llm", "none", "--voice", *noise, "--trace", "trace.jsonl", cwd=tmp_path)
    assert result.returncode == 0, result.stdout + result.stderr
    events = map(json.loads, (tmp_path / "trace.jsonl").read_text().splitlines())
    assert [event["speaker"] for event in events if event["event"] == "heard"] == ["Ada"]


def test_sound_follows_the_seed_and_loud_noise_drowns_a_line():
    def air(snr_db):
        return Acoustics(load_profile(), load_home("cottage"), noise_from(None, snr_db), seed=3)

    one, other = air(-30), air(-30)
    assert np.array_equal(one.sound_of(LINE.text), other.sound_of(LINE.text))
    assert all(each.doubtful for each in one.carry(LINE, after="", carefully=False))


@pytest.mark.parametrize(
    ("keys", "options", "problem"),
    [
        ("misheard: 20\n", (), "misheard"),
        ("", ("--snr", 10), "add --voice"),
        ("", ("--voice", "--snr", "nan"), "--snr: give"),
        ("", ("--voice", "--noise", "silence.wav"), "silence.wav: the recording is silent"),
    ],
)
def test_bad_settings_are_refused(cli, tmp_path, keys, options, problem):
    (tmp_path / "day.yaml").write_text(DAY + keys)
    soundfile.write(tmp_path / "silence.wav", np.zeros(8000), 8000)
    result = cli("sim", "day.yaml", "--llm", "none", *options, cwd=tmp_path)
    assert result.returncode == 2 and problem in result.stderr
