"""What only a real robot meets: no sensor at a door, a camera that looks ahead, a stop button and a wrong clock."""

import math
from contextlib import closing
from datetime import timedelta

import pytest

from robot_agent.config import shipped
from robot_agent.messages import (
    Body,
    ClockChecked,
    Halted,
    Heard,
    Located,
    Placed,
    PluggedIn,
    Seen,
)
from robot_agent.store.database import Store
from tests.mind.puppeteer import START, Puppeteer


@pytest.fixture
def robot(tmp_path):
    with closing(Puppeteer(tmp_path / "memory.db")) as robot:
        robot.step(Located(1, 1, docked=True))
        yield robot


def test_a_private_room_is_entered_only_after_a_question_meets_silence(robot):
    robot.tell("Go to the bathroom.")
    assert robot.said[-1] == "Hello? Is anyone in the bathroom?"
    robot.step(Heard("Just a minute!"), seconds=3)
    robot.step(seconds=60)
    assert "bathroom" not in robot.rooms()
    robot.step(seconds=130)
    assert robot.said.count("Hello? Is anyone in the bathroom?") == 2
    robot.step(seconds=9)
    assert "bathroom" in robot.rooms()


def test_the_robot_turns_to_search_a_room_then_stops_short_of_the_person_and_faces_them(tmp_path):
    with closing(Puppeteer(tmp_path / "memory.db", Body(view_rad=math.pi / 2))) as robot:
        robot.step(Located(1, 1, docked=True))
        robot.tell("Tell Ben that the bus is here.")
        for _ in range(3):
            robot.step(seconds=2)
        assert robot.rooms() == ["living room"] * 4
        assert len({round(goal.yaw_rad, 2) for goal in robot.goals}) == 4
        robot.step(Placed({"Ben": (6.0, 3.0)}), Seen(("Ben",)))
        last = robot.goals[-1]
        assert math.dist((last.x_m, last.y_m), (6, 3)) == pytest.approx(1.3)
        assert last.yaw_rad == pytest.approx(math.atan2(3 - last.y_m, 6 - last.x_m))


def test_someone_seen_through_a_doorway_stops_a_confidence(robot):
    robot.tell("Keep this between us: the ring is in my sock drawer.")
    robot.step(Placed({"Ben": (3.0, 4.8)}))
    robot.tell("Where is the ring?")
    robot.step(Placed({}))
    robot.tell("Where is the ring?")
    assert ["sock" in text for text in robot.said[-2:]] == [False, True]


def test_nothing_moves_under_an_emergency_stop(robot):
    robot.step(Halted(True))
    robot.tell("Go to the kitchen.")
    assert (robot.said[-1], robot.goals) == ("I can't move: my emergency stop is on.", [])
    robot.step(Halted(False))
    robot.tell("Go to the kitchen.")
    assert "kitchen" in robot.rooms()


def test_a_robot_on_a_cable_asks_to_be_unplugged_and_then_goes(robot):
    robot.is_plugged_in = True
    robot.step(PluggedIn(True))
    robot.tell("Go to the kitchen.")
    assert "unplug" in robot.said.pop()
    robot.tell("Tell Ben that the bus is here.")
    robot.wait(minutes=2)
    assert sum("unplug" in text for text in robot.said) == 1
    robot.is_plugged_in = False
    robot.step(PluggedIn(False))
    robot.wait(minutes=1)
    assert "kitchen" in robot.rooms()


@pytest.mark.parametrize("wrong_by_days", [-9000, 400])
def test_a_wrong_clock_neither_fires_nor_loses_a_reminder(robot, tmp_path, wrong_by_days):
    robot.tell("Remind me at three to ring the vet, but not after four.")
    for boot in range(2):
        with closing(
            Puppeteer(tmp_path / "memory.db", now=START + timedelta(days=wrong_by_days, hours=boot))
        ) as rebooted:
            rebooted.step(ClockChecked(None), Seen(("Ada",)))
            rebooted.tell("Remind me at five to feed the cat.")
            assert rebooted.said == ["I'm sorry, my clock hasn't been set yet, so I can't keep a reminder."]
            if boot:
                rebooted.now = START + timedelta(hours=5)
                rebooted.step()
                assert "ring the vet" in rebooted.said[-1]


def test_a_room_takes_the_name_that_a_resident_gives_it(play):
    script = ["08:00 Ada> This is the snug.", "08:01 Ada> This is the kitchen.", "08:02 Ada> Go to the study."]
    day = play(
        {"Ada": "living room"}, [*script, {"at": "08:05", "restart": True}, "08:06 Ada> Go to the snug."], "08:10"
    )
    assert "another room" in day.reply("08:01")["text"]
    assert day.reply("08:06")["text"] == "All right, I'm going to the snug."


@pytest.fixture
def home(tmp_path):
    def changed(old, new):
        text = shipped("sim/homes/cottage.yaml").read_text()
        assert old in text
        (tmp_path / "changed.yaml").write_text(text.replace(old, new))
        return str(tmp_path / "changed.yaml")

    return changed


def test_a_forgotten_stove_is_switched_off_where_the_owner_allows_it(play, home):
    allowed = home("    hazard: {state: on,", "    switch_off: when dangerous\n    hazard: {state: on,")
    script = [{"at": "08:00", "object": "stove", "state": "on"}, "08:30 Ada@living room"]
    day = play({"Ada": "away"}, script, "09:00", home=allowed)
    assert day.simulation.house.objects["stove"] == "off"
    assert len(day.said("I switched off the stove", "08:30")) == 1


def test_a_room_that_is_off_limits_is_never_entered(play, home):
    day = play(
        {"Ada": "kitchen", "Ben": "study"},
        ["08:00 Ada> Find Ben."],
        "12:00",
        home=home("study: {", "study: {off_limits: true, "),
    )
    assert "bedroom" in day.rooms()
    assert "study" not in day.rooms()


def test_old_routine_sightings_go_in_the_night(play):
    script = [
        {"at": at, "who": "Ada", "go": room, "daily": True}
        for at, room in (("09:00", "living room"), ("10:00", "away"))
    ]
    day = play(
        {"Ada": "away"}, script, "+4 08:00", mind={"reflects": False, "plans": False}, memory={"routine_days": 1}
    )
    with closing(Store(day.memory, create=False)) as store:
        kept = store.query("SELECT count(*) FROM records WHERE text LIKE 'I saw Ada%'")[0][0]
    assert 0 < kept < len([each for each in day.of("memory") if each["text"].startswith("I saw Ada")])
