"""An intention that gets nowhere is given up, and one that is rightly long is not."""

from contextlib import closing
from dataclasses import dataclass

import pytest

from robot_agent.messages import Located, Seen
from robot_agent.mind.intention import Intention, Priority
from robot_agent.skills.commands import Drive, Result, Wait
from tests.mind.puppeteer import Puppeteer


def test_an_errand_through_a_forbidden_room_is_given_up_and_the_rule_is_kept(play):
    script = ["08:01 Ada> Stay out of the hallway.", "08:02 Ada> Go to the study."]
    day = play({"Ada": "living room"}, script, "08:30", mind={"plans": False})
    (given_up,) = day.of("gave_up", end="08:10")
    assert "going to the study" in given_up["doing"]
    assert "got nowhere" in given_up["reason"]
    assert day.said("back and forth", to="Ada")
    assert day.rooms("08:10") == []


@pytest.mark.slow
def test_a_long_follow_back_and_forth_and_a_long_wait_are_not_given_up(play):
    pacing = [f"08:{minute:02} Ada@{'hallway' if minute % 2 else 'kitchen'}" for minute in range(2, 28)]
    day = play({"Ada": "living room"}, ["08:01 Ada> Follow me.", *pacing], "08:29")
    assert day.rooms().count("kitchen") > 6
    script = ["08:01 Ada> Go to the bathroom.", "08:28 Ben@study"]
    waited = play({"Ada": "living room", "Ben": "bathroom"}, script, "08:30")
    assert "bathroom" in waited.rooms("08:28")
    assert day.of("gave_up") == waited.of("gave_up") == []


def shuttle():
    while True:
        yield Drive("hallway", (4.5, 4.5))
        yield Drive("living room", (4.5, 3.5))


def spin():
    while True:
        yield Wait(enough=lambda: True)


def end_at_once():
    yield from ()
    return Result(True)


@dataclass
class Stubborn:
    """A faulty concern, which goes on proposing its intention."""

    skill: object

    def propose(self):
        yield Intention("stubborn", Priority.REQUEST, "being stubborn", self.skill)


@pytest.mark.parametrize("skill", [shuttle, spin, end_at_once])
def test_any_skill_that_loops_is_set_aside_for_longer_each_time(tmp_path, skill):
    with closing(Puppeteer(tmp_path / "memory.db")) as robot:
        robot.agent._concerns.append(Stubborn(skill))
        robot.step(Located(1, 1, docked=True), Seen(("Ada", "Ben")))
        robot.wait(minutes=34)
        assert [event.doing for event in robot.events if event.name == "gave_up"] == ["being stubborn"] * 3


def test_a_look_for_one_person_ends_where_the_sensor_was_showing_another(play):
    day = play({"Ada": "kitchen", "Ben": "living room"}, ["08:05 Ben@away"], "+1 07:50")
    assert any("looking for Ben" in each["reason"] for each in day.of("goal"))
    assert not day.of("gave_up") and not day.of("alert")
