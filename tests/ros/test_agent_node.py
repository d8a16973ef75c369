"""The agent node round a puppet agent, so that each action and fault can be tried alone. Its peers are real."""

import json
import math
from datetime import datetime, timezone

import pytest
from geometry_msgs.msg import PoseWithCovarianceStamped
from nav_msgs.msg import OccupancyGrid, Odometry
from std_msgs.msg import String
from visualization_msgs.msg import MarkerArray

from robot_agent.messages import (
    Alert,
    BatteryLevel,
    Cancel,
    ClockChecked,
    Dock,
    Heard,
    Located,
    ModelRequest,
    Navigate,
    Noted,
    ObjectState,
    Outcome,
    Presence,
    Say,
    Seen,
    Status,
    Think,
    WayOut,
)
from robot_agent.nodes.base import LATEST

KITCHEN = (9.5, 2.0)
LONG_TURN = "This is one of many sentences in a long speech. " * 20


def alert(number, text):
    return Alert(number, text, "alert", f"message {number}", datetime.now(timezone.utc))


@pytest.fixture
def model():
    return "none"


@pytest.fixture
def ros_arguments(model):
    return ["-p", "home:=cottage", "-p", "memory:=none", "-p", f"model:={model}", "-p", "timeout_s:=4.0"]


@pytest.mark.parametrize("puppet", ["nav2", "goal_pose"], indirect=True)
def test_the_robot_drives_stops_and_docks(ros, puppet):
    odometry = ros.collect("odom", Odometry)
    ros.start("house", time_scale=10)
    assert ros.until(lambda: puppet.of(Located))[0] == Located(1, 1, docked=True)

    arrival = puppet.do(Navigate(1, *KITCHEN))
    assert arrival.status is Status.DONE
    assert puppet.place_before(arrival) == Located(*KITCHEN, docked=False, yaw_rad=0)
    assert any(place.y_m >= 4 for place in puppet.of(Located)), "the hallway was not reported"

    puppet.actions.append(Navigate(2, 2, 7.6))
    ros.until(lambda: odometry[-1].pose.pose.position.y > 2.5)
    puppet.actions.append(Cancel(2))
    assert puppet.outcome(2).status is Status.CANCELLED
    ros.until(lambda: odometry[-1].twist.twist.linear.x == 0)
    assert odometry[-1].pose.pose.position.x > 4

    puppet.actions.append(Navigate(3, 2, 7.6))
    docking = puppet.do(Dock(4))
    assert (puppet.outcome(3).status, docking.status) == (Status.CANCELLED, Status.DONE)
    assert puppet.place_before(docking).docked
    assert puppet.do(Navigate(5, 40, 40)).status is Status.FAILED


def test_actions_fail_when_nothing_can_carry_them_out(puppet):
    puppet.actions += [Navigate(1, *KITCHEN), Say(2, "Hello."), alert(3, "Help."), Say(4, " ")]
    assert [puppet.outcome(number).status for number in (1, 2, 3, 4)] == [Status.FAILED] * 4


def test_actions_fail_when_their_node_dies(ros, puppet):
    house, speech = ros.start("house"), ros.start("speech", loudspeaker="none")
    statuses = ros.collect("robot_agent/say_status")
    ros.until_ready()
    assert puppet.do(Say(1, "Hello.")).status is Status.DONE
    puppet.actions += [Navigate(2, *KITCHEN), Say(3, LONG_TURN)]
    ros.idle(5)
    assert statuses[-1]["state"] == "working"
    assert len(puppet.of(Outcome)) == 1, "a long action was taken for a dead one"
    house.kill()
    speech.kill()
    assert puppet.outcome(2) == Outcome(2, Status.FAILED, "navigation stopped answering")
    assert puppet.outcome(3) == Outcome(3, Status.FAILED, "speech stopped answering")


def test_shutting_down_stops_the_base_and_the_voice(ros, puppet):
    odometry, statuses = ros.collect("odom", Odometry), ros.collect("robot_agent/say_status")
    ros.start("house", time_scale=0.2)
    ros.start("speech", loudspeaker="none")
    ros.until_ready()
    puppet.actions += [Navigate(1, *KITCHEN), Say(2, LONG_TURN)]
    ros.until(lambda: statuses and odometry and odometry[-1].twist.twist.linear.x > 0)
    puppet.node._stop_acting()
    ros.until(lambda: odometry[-1].twist.twist.linear.x == 0 and statuses[-1]["state"] == "cancelled")


@pytest.mark.parametrize("model", ["embedded"])
def test_the_model_thinks_beside_the_agent_and_can_be_cancelled(puppet):
    puppet.ros.patience_s = 300  # The model first reads its prompts ahead, which takes most of a minute.
    schema = {"type": "object", "properties": {"wet": {"type": "boolean"}}, "required": ["wet"]}
    request = ModelRequest("test", "Answer in JSON.", "Is water wet?", schema, max_tokens=16)
    puppet.actions += [Think(1, request), Think(2, request), Cancel(1), alert(3, "Help.")]
    assert set(puppet.outcome(2).reply.content) == {"wet"}
    assert [(outcome.action_id, outcome.status) for outcome in puppet.of(Outcome)] == [
        (1, Status.CANCELLED),
        (3, Status.FAILED),
        (2, Status.DONE),
    ]


def test_an_alert_is_done_when_something_subscribes(ros, puppet):
    alerts = ros.collect("robot_agent/alert", String)
    ros.idle(1)
    assert puppet.do(alert(1, "Ada needs help.")).status is Status.DONE
    assert ros.until(lambda: alerts)[0].data == "Ada needs help."


def test_speech_is_addressed_unless_several_people_are_in_view(ros, puppet):
    ros.send("robot_agent/heard", {"text": "one"}, {"text": "two", "faced": False})
    ros.send("robot_agent/seen", {"people": [None, "Ada"]})
    ros.until(lambda: puppet.of(Seen))
    ros.send("robot_agent/heard", {"text": "three"}, {"text": "four", "faced": True})
    ros.until(lambda: len(puppet.of(Heard)) == 4)
    assert [heard.faced for heard in puppet.of(Heard)] == [True, False, False, True]


def test_malformed_messages_are_dropped_and_never_quoted(ros, puppet, capfd):
    nowhere = PoseWithCovarianceStamped()
    nowhere.pose.pose.position.x = math.nan
    ros.node.create_publisher(PoseWithCovarianceStamped, "amcl_pose", LATEST).publish(nowhere)
    ros.send("robot_agent/heard", "a secret", "[]", "[" * 100_000, {"text": "secret " * 1000}, {"text": "fine"})
    ros.send("robot_agent/presence", {"room": "garage", "occupied": True}, {"room": "Lounge", "occupied": True})
    states = [("kettle", "on"), ("stove", "warm"), ("Stove", "ON"), ("stove", "on")]
    ros.send("robot_agent/object_state", *({"name": name, "state": state} for name, state in states))
    ros.send("robot_agent/observation", " ", "x" * 5000, json.dumps({"stays": "text"}))
    ros.until(lambda: puppet.of(Noted))
    assert [percept for percept in puppet.percepts if not isinstance(percept, ClockChecked | WayOut)] == [
        Heard("fine", None, True),
        Presence("living room", True),
        ObjectState("stove", "on"),
        Noted('{"stays": "text"}'),
    ]
    log = capfd.readouterr().err
    assert "dropped" in log
    assert "secret" not in log


def test_the_house_plays_a_scenario_and_draws_itself(ros, puppet, scenario):
    script = (
        "[{at: 10:00:05, object: stove, state: on}, {at: 10:00:06, battery: 0.4}, {at: 10:00:10, who: Zoe, tell: Hi}]"
    )
    maps = ros.collect("map", OccupancyGrid, latched=True)
    drawings = ros.collect("robot_agent/markers", MarkerArray, latched=True)
    ros.start("house", scenario=scenario("{Zoe: study}", script), time_scale=5)
    assert ros.until(lambda: puppet.of(Heard)) == [Heard("Hi", "Zoe", True)]
    assert ObjectState("stove", "on") in puppet.percepts
    assert Presence("kitchen", False) in puppet.percepts
    ros.until(lambda: Seen(("Zoe",)) in puppet.percepts and puppet.of(BatteryLevel)[-1].fraction < 0.5)
    grid = ros.until(lambda: maps)[-1]
    assert len(grid.data) == grid.info.width * grid.info.height
    assert {0, 100} <= set(grid.data)
    assert {"Zoe", "kitchen\nstove: on"} <= {marker.text for marker in drawings[-1].markers}
