"""The agent node against the ways in which Nav2, a dock, TF and an emergency stop behave."""

import math

import pytest
from diagnostic_msgs.msg import DiagnosticArray, DiagnosticStatus
from geometry_msgs.msg import PoseWithCovarianceStamped, TransformStamped
from irobot_create_msgs import action as create3
from irobot_create_msgs.msg import DockStatus
from nav2_msgs import action as nav2
from rclpy.action import ActionClient
from sensor_msgs.msg import BatteryState
from std_msgs.msg import Bool, String
from tf2_msgs.msg import TFMessage

from robot_agent.messages import Cancel, Dock, Halted, Located, Navigate, Placed, PluggedIn, Seen, Status
from robot_agent.nodes.base import LATEST, REPLAYED
from robot_agent.robots import load_robot


@pytest.fixture
def docking():
    return "none"


@pytest.fixture
def robot():
    return "nav2"


@pytest.fixture
def ros_arguments(docking, robot):
    wiring = load_robot(robot)
    parameters = ["home:=cottage", "memory:=none", "model:=none", "timeout_s:=4.0", f"docking:={docking}"]
    parameters = [*(f"{name}:={value}" for name, value in wiring.parameters["agent"].items()), *parameters]
    rules = [word for ours, theirs in wiring.remappings.items() for word in ("-r", f"{ours}:={theirs}")]
    return [*rules, *(word for parameter in [*parameters, "dock_type:=nova"] for word in ("-p", parameter))]


def link(parent, child, x_m, y_m, yaw_rad):
    message = TransformStamped(child_frame_id=child)
    message.header.frame_id, shift, turn = parent, message.transform.translation, message.transform.rotation
    shift.x, shift.y, turn.z, turn.w = x_m, y_m, math.sin(yaw_rad / 2), math.cos(yaw_rad / 2)
    return message


def stand_at(ros, x_m, y_m):
    pose = PoseWithCovarianceStamped()
    pose.pose.pose.position.x, pose.pose.pose.position.y = x_m, y_m
    ros.node.create_publisher(PoseWithCovarianceStamped, "amcl_pose", LATEST).publish(pose)


def test_the_status_decides_how_a_drive_ended(puppet, serve):
    server = serve(nav2.NavigateToPose, "navigate_to_pose", "succeed", "abort", error_code=0)
    outcomes = [puppet.do(Navigate(number, 3.0, 2.0)) for number in (1, 2)]
    server.is_active = False
    outcomes.append(puppet.do(Navigate(3, 3.0, 2.0)))
    assert [(each.status, each.reason) for each in outcomes] == [
        (Status.DONE, ""),
        (Status.FAILED, "navigation gave up"),
        (Status.FAILED, "navigation rejected the goal"),
    ]


@pytest.mark.parametrize(
    ("docking", "leave", "enter"),
    [
        ("nav2", (nav2.UndockRobot, "undock_robot"), (nav2.DockRobot, "dock_robot")),
        ("create3", (create3.Undock, "undock"), (create3.Dock, "dock")),
    ],
)
def test_the_robot_undocks_before_driving_and_docks_from_a_staging_place(ros, puppet, serve, docking, leave, enter):
    driving = serve(nav2.NavigateToPose, "navigate_to_pose", *["succeed"] * 5)
    serve(*leave, "fail", "succeed")
    docks = serve(*enter, "fail", "hang", "succeed", **({"is_docked": True} if docking == "create3" else {}))
    stand_at(ros, 1.0, 1.0)
    ros.until(lambda: puppet.of(Located))
    assert puppet.do(Navigate(1, 3.0, 2.0)).reason == "undocking failed"
    assert [puppet.do(Navigate(number, 3.0, 2.0)).status for number in (2, 3)] == [Status.DONE] * 2
    assert driving.calls == [leave[1], leave[1], "navigate_to_pose", "navigate_to_pose"]

    assert puppet.do(Dock(4)).reason == "docking failed"
    staging = driving.goals[-1].pose.pose.position
    assert math.dist((staging.x, staging.y), (1, 1)) == pytest.approx(0.7)
    puppet.actions.append(Dock(5))
    ros.until(lambda: len(docks.goals) == 2)
    puppet.actions.append(Cancel(5))
    ros.until(lambda: docks.cancelled)
    done = puppet.do(Dock(6))
    assert done.status is Status.DONE
    assert puppet.place_before(done).docked


def report_battery(ros, topic="battery_state", **fields):
    state, publisher = BatteryState(percentage=math.nan, **fields), ros.publisher(topic, BatteryState)
    ros.node.create_timer(0.1, lambda: publisher.publish(state))
    ros.idle(0.5)
    return state


def test_a_goal_is_offered_again_until_nav2_is_active(ros, puppet, serve):
    server = serve(nav2.NavigateToPose, "navigate_to_pose", "succeed")
    server.is_active = False
    puppet.actions.append(Navigate(1, 3.0, 2.0))
    ros.until(lambda: len(server.goals) == 2)
    server.is_active = True
    assert puppet.outcome(1).status is Status.DONE


@pytest.mark.parametrize("is_accepted_first", [True, False])
def test_a_redirected_robot_waits_for_the_halt_and_drives_on(ros, puppet, serve, is_accepted_first):
    server = serve(nav2.NavigateToPose, "navigate_to_pose", "succeed", "hang", "succeed")
    puppet.do(Navigate(1, 3.0, 2.0))
    puppet.actions.append(Navigate(2, 3.0, 2.0))
    if is_accepted_first:
        ros.idle(1)
    puppet.actions.append(Cancel(2))
    assert puppet.do(Navigate(3, 9.0, 2.0)).status is Status.DONE
    assert len(server.cancelled) == 1


def test_a_halt_that_never_ends_is_not_awaited_for_ever(ros, puppet, serve):
    server = serve(nav2.NavigateToPose, "navigate_to_pose", "hang")
    server.halting_s = math.inf
    puppet.actions.append(Navigate(1, 3.0, 2.0))
    ros.until(lambda: server.goals)
    assert puppet.do(Navigate(2, 9.0, 2.0)).reason == "navigation gave up"


@pytest.mark.parametrize("docking", ["nav2"])
def test_a_docking_server_that_thinks_the_robot_undocked_is_believed_unless_it_charges(ros, puppet, serve):
    serve(nav2.NavigateToPose, "navigate_to_pose", *["succeed"] * 2)
    leaving, entering = (
        serve(nav2.UndockRobot, "undock_robot", "abort", "abort"),
        serve(nav2.DockRobot, "dock_robot", "succeed"),
    )
    battery = report_battery(ros, power_supply_status=BatteryState.POWER_SUPPLY_STATUS_CHARGING)
    stand_at(ros, 1.0, 1.0)
    ros.until(lambda: puppet.of(Located))
    assert puppet.do(Navigate(1, 3.0, 2.0)).reason == "undocking failed"
    battery.power_supply_status = BatteryState.POWER_SUPPLY_STATUS_FULL
    ros.idle(0.5)
    assert [puppet.do(action).status for action in (Navigate(2, 3.0, 2.0), Dock(3))] == [Status.DONE] * 2
    assert {goal.dock_type for goal in leaving.goals + entering.goals} == {"nova"}


@pytest.mark.parametrize(("robot", "docking"), [("turtlebot4", "create3")])
def test_a_turtlebot_waits_for_its_lidar_after_undocking(ros, puppet, serve):
    driving, leaving = (
        serve(nav2.NavigateToPose, "navigate_to_pose", "succeed"),
        serve(create3.Undock, "undock", "succeed"),
    )
    frames = ros.publisher("/tf", TFMessage)
    ros.node.create_timer(0.1, lambda: frames.publish(TFMessage(transforms=[link("odom", "base_link", 0.0, 0.0, 0)])))
    localised = TFMessage(transforms=[link("map", "odom", 1.0, 1.0, 0)])
    frames.publish(localised)
    ros.until(lambda: puppet.of(Located))
    puppet.actions.append(Navigate(1, 3.0, 2.0))
    ros.until(lambda: leaving.goals)
    ros.idle(1.5)
    assert not driving.goals
    frames.publish(localised)
    assert puppet.outcome(1).status is Status.DONE
    assert "lidar" not in puppet.node._complaint[0]


@pytest.mark.parametrize("docking", ["create3"])
def test_a_create3_that_is_off_its_dock_need_not_undock(ros, puppet, serve):
    serve(nav2.NavigateToPose, "navigate_to_pose", "succeed")
    leaving, status = serve(create3.Undock, "undock"), ros.publisher("dock_status", DockStatus)
    leaving.is_active = False
    stand_at(ros, 1.0, 1.0)
    ros.until(lambda: puppet.of(Located))
    puppet.actions.append(Navigate(1, 3.0, 2.0))
    ros.until(lambda: leaving.goals)
    status.publish(DockStatus(is_docked=False))
    assert puppet.outcome(1).status is Status.DONE


@pytest.mark.parametrize("robot", ["stretch"])
def test_a_stretch_does_not_drive_on_its_cable(ros, puppet, serve):
    driving = serve(nav2.NavigateToPose, "navigate_to_pose", "succeed", "hang")
    stand_at(ros, 1.0, 1.0)
    assert "may be plugged in" in puppet.do(Navigate(1, 3.0, 2.0)).reason
    battery = report_battery(
        ros, "battery", present=True, power_supply_status=BatteryState.POWER_SUPPLY_STATUS_DISCHARGING
    )
    assert puppet.do(Navigate(2, 3.0, 2.0)).reason == "the charger is plugged in"
    assert not driving.goals
    battery.present = False
    ros.until(lambda: puppet.of(PluggedIn) == [PluggedIn(True), PluggedIn(False)])
    assert puppet.do(Dock(3)).status is Status.DONE
    puppet.actions.append(Navigate(4, 3.0, 2.0))
    ros.until(lambda: len(driving.goals) == 2)
    battery.present = True
    ros.until(lambda: driving.cancelled)


def test_an_emergency_stop_cancels_the_goal_and_bars_new_ones(ros, puppet, serve):
    driving = serve(nav2.NavigateToPose, "navigate_to_pose", "hang", "succeed")
    reports, button = ros.collect("/diagnostics", DiagnosticArray), ros.publisher("robot_agent/emergency_stop", Bool)
    puppet.actions.append(Navigate(1, 3.0, 2.0))
    ros.until(lambda: driving.goals)
    button.publish(Bool(data=True))
    ros.until(lambda: driving.cancelled)
    assert puppet.do(Navigate(2, 3.0, 2.0)).reason == "the emergency stop is on"
    ros.until(lambda: reports and "emergency stop" in reports[-1].status[0].message)
    assert reports[-1].status[0].level == DiagnosticStatus.ERROR
    button.publish(Bool(data=False))
    ros.until(lambda: puppet.of(Halted) == [Halted(True), Halted(False)])
    assert puppet.do(Navigate(3, 3.0, 2.0)).status is Status.DONE
    assert len(driving.goals) == 2


def test_an_agent_that_comes_back_cancels_its_stale_goal_and_nobody_elses(ros, serve):
    driving = serve(nav2.NavigateToPose, "navigate_to_pose", *["hang"] * 9)
    operator = ActionClient(ros.node, nav2.NavigateToPose, "navigate_to_pose")
    ros.until(operator.server_is_ready)
    operator.send_goal_async(nav2.NavigateToPose.Goal(behavior_tree="the operator's"))
    stand_at(ros, 9.0, 2.0)
    first = ros.start("agent", home="cottage", memory="none", model="none")
    ros.until(lambda: len(driving.goals) == 2)
    first.kill()
    ros.start("agent", home="cottage", memory="none", model="none")
    ros.until(lambda: driving.cancelled)
    ros.idle(2)
    assert driving.cancelled[0].pose == driving.goals[1].pose
    assert not any(goal.behavior_tree for goal in driving.cancelled)


def test_the_pose_comes_from_tf_and_someone_in_the_next_room_is_not_here(ros, puppet):
    fixed, moving = ros.node.create_publisher(TFMessage, "/tf_static", REPLAYED), ros.publisher("/tf", TFMessage)
    fixed.publish(TFMessage(transforms=[link("map", "odom", 9.0, 1.0, math.pi / 2), link("a", "a", math.nan, 0.0, 0)]))
    ros.node.create_timer(0.1, lambda: moving.publish(TFMessage(transforms=[link("odom", "base_link", 1.0, 0.0, 0)])))
    place = ros.until(lambda: puppet.of(Located))[-1]
    assert (place.x_m, place.y_m, place.yaw_rad) == pytest.approx((9, 2, math.pi / 2))
    ros.send("robot_agent/seen", {"people": ["Ada", "Ben"], "tracks": [{"position": [10, 2]}, {"position": [9, 5]}]})
    assert ros.until(lambda: puppet.of(Placed))[-1].places == {"Ada": (10, 2), "Ben": (9, 5)}
    assert puppet.of(Seen)[-1].people == ("Ada",)


def test_a_flood_is_dropped_and_the_agent_goes_on(ros):
    said = ros.collect("robot_agent/trace")
    agent = ros.start("agent", home="cottage", memory="none", model="none", trace_text=True)
    ros.until_ready()
    noise, notes = ros.publisher("robot_agent/heard", String), ros.publisher("robot_agent/observation", String)
    for number in range(3000):
        noise.publish(String(data="{" * 20_000))
        notes.publish(String(data=f"Reading {number % 3}."))
    ros.send("robot_agent/inner_voice", "x" * 100_000)
    ros.idle(3)
    ros.send("robot_agent/heard", {"text": "What time is it?"})
    ros.until(lambda: any(event["event"] == "said" and "It's" in event["text"] for event in said))
    assert len(agent.log) < 50_000
    assert agent.ctrl_c() == 0
