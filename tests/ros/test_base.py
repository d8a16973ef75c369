"""The agent node against the ways in which Nav2, a dock, TF and an emergency stop behave."""

import math
from types import SimpleNamespace

import pytest
from diagnostic_msgs.msg import DiagnosticArray, DiagnosticStatus
from geometry_msgs.msg import PoseWithCovarianceStamped, TransformStamped
from irobot_create_msgs import action as create3
from nav2_msgs import action as nav2
from rclpy.action import ActionClient, ActionServer, CancelResponse, GoalResponse
from rclpy.task import Future
from std_msgs.msg import Bool, String
from tf2_msgs.msg import TFMessage

from robot_agent.messages import Cancel, Dock, Halted, Located, Navigate, Placed, Seen, Status
from robot_agent.nodes.base import LATEST, REPLAYED


@pytest.fixture
def docking():
    return "none"


@pytest.fixture
def ros_arguments(docking):
    parameters = ["home:=cottage", "memory:=none", "model:=none", "timeout_s:=4.0", f"docking:={docking}"]
    return [word for parameter in parameters for word in ("-p", parameter)]


@pytest.fixture
def serve(ros):
    """A server that ends each goal as the next of `fates` says: succeed, abort, reject, or hang until cancelled."""
    calls = []

    def start(kind, name, *fates, **result):
        fates, server = list(fates), SimpleNamespace(goals=[], cancelled=[], calls=calls)

        def admit(goal):
            server.goals.append(goal)
            calls.append(name)
            return GoalResponse.REJECT if fates[0] == "reject" and fates.pop(0) else GoalResponse.ACCEPT

        async def execute(handle):
            if (fate := fates.pop(0)) == "hang":
                asked = Future(executor=ros.executor)

                def watch():
                    handle.publish_feedback(kind.Feedback())
                    if handle.is_cancel_requested and not asked.done():
                        asked.set_result(None)

                timer = ros.node.create_timer(0.1, watch)
                await asked
                timer.cancel()
                server.cancelled.append(handle.request)
            getattr(handle, {"hang": "canceled"}.get(fate, fate))()
            return kind.Result(**result)

        options = {"goal_callback": admit, "cancel_callback": lambda _: CancelResponse.ACCEPT}
        ros.cleanup.callback(ActionServer(ros.node, kind, name, execute, **options).destroy)
        return server

    return start


def stand_at(ros, x_m, y_m):
    pose = PoseWithCovarianceStamped()
    pose.pose.pose.position.x, pose.pose.pose.position.y = x_m, y_m
    ros.node.create_publisher(PoseWithCovarianceStamped, "amcl_pose", LATEST).publish(pose)


def test_the_status_decides_how_a_drive_ended(puppet, serve):
    serve(nav2.NavigateToPose, "navigate_to_pose", "succeed", "abort", "reject", error_code=0)
    outcomes = [puppet.do(Navigate(number, 3.0, 2.0)) for number in (1, 2, 3)]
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
    serve(*leave, "abort", "succeed")
    docks = serve(*enter, "abort", "hang", "succeed", **({"is_docked": True} if docking == "create3" else {}))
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
    def link(parent, child, x_m, y_m, yaw_rad):
        message = TransformStamped(child_frame_id=child)
        message.header.frame_id, shift, turn = parent, message.transform.translation, message.transform.rotation
        shift.x, shift.y, turn.z, turn.w = x_m, y_m, math.sin(yaw_rad / 2), math.cos(yaw_rad / 2)
        return message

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
