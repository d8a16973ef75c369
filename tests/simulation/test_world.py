import math
from datetime import datetime, timedelta, timezone

import pytest
from hypothesis import given
from hypothesis import strategies as st

from robot_agent.home.layout import HomeObject, load_home
from robot_agent.messages import (
    BatteryLevel,
    Body,
    Dock,
    Heard,
    Located,
    Navigate,
    ObjectState,
    OnFloor,
    Outcome,
    Presence,
    Seen,
    Spotted,
    Status,
)
from robot_agent.simulation.house import House
from robot_agent.simulation.script import Go, SetBattery, SetDoors, SetObject, Speak
from robot_agent.simulation.world import World

START = datetime(2027, 1, 4, 9, tzinfo=timezone.utc)
COTTAGE = load_home("cottage")
NOTHING_ELSE = OnFloor(()), Spotted(frozenset())


def started(home=COTTAGE, **people):
    world = World(home, Body(), House(home, people), START)
    world.advance(START)
    return world


def drive_to(world, room, action_id=1):
    world.start(Navigate(action_id, *world.home.rooms[room].place))


def wait(world, seconds=0.0):
    return world.advance(world.now + timedelta(seconds=seconds))


def finish_drive(world):
    batches = [wait(world)]
    while world.route:
        batches.append(world.advance(world.next_change_at()))
    return batches


def test_at_the_start_the_robot_senses_its_room_and_the_sensors_only():
    world = World(COTTAGE, Body(), House(COTTAGE, {"Ada": "living room", "Ben": "kitchen", "Cy": "bathroom"}), START)
    assert world.advance(START) == [
        Located(1, 1, docked=True),
        Seen(("Ada",)),
        *NOTHING_ELSE,
        ObjectState("stove", "off"),
        ObjectState("tap", "off"),
        Presence("kitchen", True),
        BatteryLevel(1.0),
    ]
    assert wait(world, 3600) == []
    assert world.next_change_at() is None


def test_a_drive_takes_its_length_over_its_speed_and_reports_each_room():
    world = started(Ada="study")
    drive_to(world, "study")
    length_m = sum(map(math.dist, world.route, world.route[1:]))
    leaving, hallway, study, arrival = finish_drive(world)
    assert leaving == [Located(1, 1, docked=False)]
    assert [COTTAGE.room_at(batch[0].x_m, batch[0].y_m) for batch in (hallway, study)] == ["hallway", "study"]
    assert hallway[1:] == [Seen(()), *NOTHING_ELSE, Presence("bathroom", False)]
    assert study[1:] == [Seen(("Ada",)), *NOTHING_ELSE, Presence("bathroom", None)]
    assert arrival == [Located(2, 7.6), Outcome(1, Status.DONE)]
    assert (world.now - START).total_seconds() == pytest.approx(length_m / 0.3)


def test_one_long_advance_reports_the_same_as_many_short_ones():
    jumping, ticking = started(Ada="study"), started(Ada="study")
    for world in (jumping, ticking):
        drive_to(world, "study")
    assert wait(jumping, 60) == [percept for _ in range(600) for percept in wait(ticking, 0.1)]


def test_sight_and_earshot_stop_at_walls():
    world = started(Ada="study")
    world.apply(Speak("Ada", "Hello?", to_robot=False))
    world.apply(Go("Ada", "bedroom"))
    assert wait(world) == []
    world.apply(Speak("Ada", "Hello!", to_robot=True))
    assert wait(world) == [Seen(("Ada",)), Heard("Hello!", "Ada", faced=True)]
    assert math.dist(world.house.people["Ada"].position, world.pose[:2]) < 1


def test_an_object_without_a_sensor_is_learnt_only_by_sight():
    lamp = HomeObject(room="study", states=("off", "on"))
    world = started(COTTAGE.model_copy(update={"objects": {**COTTAGE.objects, "lamp": lamp}}))
    world.apply(SetObject("lamp", "on"))
    world.apply(SetObject("stove", "on"))
    assert wait(world) == [ObjectState("stove", "on")]
    drive_to(world, "study")
    assert finish_drive(world)[-2][1:5] == [Seen(()), *NOTHING_ELSE, ObjectState("lamp", "on")]


def test_a_new_drive_cancels_the_old_and_cancel_stops_the_robot():
    world = started()
    drive_to(world, "study", 1)
    wait(world, 3)
    drive_to(world, "kitchen", 2)
    world.cancel(1)
    assert [(type(each), getattr(each, "status", None)) for each in wait(world, 3)] == [
        (Located, None),
        (Outcome, Status.CANCELLED),
    ]
    world.cancel(2)
    stopped_at = world.pose
    assert wait(world, 60)[-1].action_id == 2
    assert world.pose == stopped_at


def test_a_drive_to_a_shut_room_fails_without_leaving_the_dock():
    world = started()
    world.apply(SetDoors("study", shut=True))
    drive_to(world, "study")
    assert wait(world) == [Located(1, 1, docked=True), Outcome(1, Status.FAILED, "the way is blocked")]
    world.apply(SetDoors("study", shut=False))
    drive_to(world, "study")
    assert finish_drive(world)[-1][-1] == Outcome(1, Status.DONE)


@given(st.floats(0, 28) | st.floats(22.5, 26))
def test_a_door_that_shuts_mid_way_is_never_passed(seconds):
    world = started()
    drive_to(world, "study")
    wait(world, seconds)
    inside = COTTAGE.room_at(*world.pose[:2]) == "study"
    world.apply(SetDoors("study", shut=True))
    assert finish_drive(world)[-1][-1].status == (Status.DONE if inside else Status.FAILED)
    world.start(Dock(2))
    finish_drive(world)
    assert world.room == ("study" if inside else "living room")


def test_the_battery_drains_in_twelve_hours_and_charges_in_two():
    world = started()
    drive_to(world, "living room")
    finish_drive(world)
    levels = [percept.fraction for percept in wait(world, 12 * 3600)]
    assert levels == [percent / 100 for percent in range(99, -1, -1)]
    world.start(Dock(2))
    assert wait(world)[-1] == Outcome(2, Status.FAILED, "the battery is empty")
    world.apply(SetBattery(0.005))
    world.start(Dock(3))
    finish_drive(world)
    assert world.docked
    assert wait(world, 3600)[-1] == BatteryLevel(0.5)
    assert wait(world, 3600)[-1] == BatteryLevel(1.0)


def test_a_battery_that_runs_out_ends_the_drive():
    world = started()
    world.apply(SetBattery(0.001))
    drive_to(world, "bathroom")
    assert finish_drive(world)[-1][-1] == Outcome(1, Status.FAILED, "the battery is empty")
    assert (world.now - START).total_seconds() == pytest.approx(0.001 * 4 * 3600)


def test_a_restart_stops_the_robot_and_leaves_no_outcome():
    world = started()
    drive_to(world, "study")
    wait(world, 5)
    world.restart()
    assert [type(percept) for percept in wait(world, 60)] == [
        Located,
        Seen,
        OnFloor,
        Spotted,
        *[ObjectState] * 2,
        Presence,
        BatteryLevel,
    ]
    assert world.room == "living room"
