"""Leaves the dock before a drive, and finishes the way back, through Nav2's docking actions or a Create 3's."""

import importlib
import math
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Any, Literal

from action_msgs.msg import GoalStatus
from rclpy.action import ActionClient

from robot_agent.errors import InputError
from robot_agent.home.layout import DockPlace
from robot_agent.messages import Outcome, Status
from robot_agent.nodes.agent.senses import Senses
from robot_agent.nodes.base import NEWEST_SAMPLE, BaseNode, stamped_pose
from robot_agent.nodes.navigation.driving import Driver
from robot_agent.nodes.navigation.goals import marked_id, watch_for_stale_goals

DockingKind = Literal["none", "nav2", "create3"]
Pose = tuple[float, float, float]

# For each kind: its package, and the type and name of each action.
_ACTIONS = {
    "nav2": ("nav2_msgs", {"docking": ("DockRobot", "dock_robot"), "undocking": ("UndockRobot", "undock_robot")}),
    "create3": ("irobot_create_msgs", {"docking": ("Dock", "dock"), "undocking": ("Undock", "undock")}),
}
_STAGING_M = 0.7
# These actions may send no feedback, so only time tells that a server has hung.
_MANOEUVRE_S = 120.0


@dataclass
class _Trip:
    action_id: int
    goal: Pose
    legs: deque[str]
    sent: bool = False
    handle: Any = None
    since_s: float = field(default_factory=time.monotonic)
    server_seen_s: float = field(default_factory=time.monotonic)


class Trips:
    """One trip at a time, of up to three legs: undocking, driving and docking. Each trip ends exactly once."""

    def __init__(
        self,
        node: BaseNode,
        senses: Senses,
        open_driver: Callable[[Callable[[Outcome], None]], Driver],
        finish: Callable[[Outcome], None],
        dock: DockPlace,
        *,
        kind: DockingKind,
        dock_id: str,
        timeout_s: float,
    ) -> None:
        self._node, self._senses, self._finish, self._dock = node, senses, finish, dock
        self._kind, self._dock_id, self._timeout_s = kind, dock_id, timeout_s
        self._driver = open_driver(self._on_driven)
        self._trip: _Trip | None = None
        self._clients: dict[str, tuple[Any, Any]] = {}
        if kind != "none":
            self._connect(*_ACTIONS[kind])

    def drive(self, action_id: int, goal: Pose) -> None:
        undocks = self._clients and self._senses.docked
        self._start(_Trip(action_id, goal, deque(["undocking", "driving"] if undocks else ["driving"])))

    def dock(self, action_id: int) -> None:
        (x_m, y_m), yaw_rad = self._dock.at, self._dock.yaw_rad
        if self._clients:
            x_m, y_m = x_m - _STAGING_M * math.cos(yaw_rad), y_m - _STAGING_M * math.sin(yaw_rad)
        self._start(
            _Trip(action_id, (x_m, y_m, yaw_rad), deque(["driving", "docking"] if self._clients else ["parking"]))
        )

    def cancel(self, action_id: int) -> None:
        if self._trip and self._trip.action_id == action_id:
            self.stop("")

    def stop(self, reason: str) -> None:
        if trip := self._trip:
            self._end(trip, Status.CANCELLED, reason)
            self._driver.stop(reason)

    def poll(self) -> None:
        self._driver.poll()
        if (trip := self._trip) is None or (leg := trip.legs[0]) not in self._clients:
            return
        (client, action), now_s = self._clients[leg], time.monotonic()
        if client.server_is_ready():
            trip.server_seen_s = now_s
            if not trip.sent:
                trip.sent = True
                answer = client.send_goal_async(self._goal(leg, action), goal_uuid=marked_id())
                answer.add_done_callback(partial(self._on_answer, trip))
        if now_s - trip.server_seen_s > self._timeout_s or now_s - trip.since_s > _MANOEUVRE_S:
            self._end(trip, Status.FAILED, f"{leg} stopped answering" if trip.sent else f"{leg} is not running")

    def _connect(self, package: str, actions: dict[str, tuple[str, str]]) -> None:
        try:
            module = importlib.import_module(f"{package}.action")
            types = {leg: getattr(module, type_name) for leg, (type_name, _) in actions.items()}
        except (ImportError, AttributeError):
            raise InputError(
                f"parameter docking: {package} has no docking actions here; install it, or set none"
            ) from None
        for leg, (_, name) in actions.items():
            self._clients[leg] = ActionClient(self._node, types[leg], name), types[leg]
            watch_for_stale_goals(self._node, name)
        if self._kind == "create3":
            status = importlib.import_module(f"{package}.msg").DockStatus
            self._node.create_subscription(
                status, "dock_status", lambda message: self._senses.tell_docked(message.is_docked), NEWEST_SAMPLE
            )

    def _goal(self, leg: str, action: Any) -> Any:
        if (self._kind, leg) != ("nav2", "docking"):
            return action.Goal()
        pose = stamped_pose(self._node.get_clock().now().to_msg(), *self._dock.at, self._dock.yaw_rad)
        return action.Goal(use_dock_id=bool(self._dock_id), dock_id=self._dock_id, dock_pose=pose)

    def _start(self, trip: _Trip) -> None:
        self.stop("another drive began")
        self._trip = trip
        self._begin_leg(trip)

    def _begin_leg(self, trip: _Trip) -> None:
        trip.sent, trip.handle = False, None
        trip.since_s = trip.server_seen_s = time.monotonic()
        if trip.legs[0] in self._clients:
            self.poll()
        else:
            self._driver.start(trip.action_id, trip.goal, docks=trip.legs[0] == "parking")

    def _end_leg(self, trip: _Trip, status: Status, reason: str) -> None:
        if trip is not self._trip:
            return
        trip.handle = None
        if status is Status.DONE and len(trip.legs) > 1:
            trip.legs.popleft()
            self._begin_leg(trip)
        else:
            self._end(trip, status, reason)

    def _on_driven(self, outcome: Outcome) -> None:
        if self._trip and self._trip.action_id == outcome.action_id:
            self._end_leg(self._trip, outcome.status, outcome.reason)

    def _on_answer(self, trip: _Trip, answer: Any) -> None:
        if not (handle := answer.result()).accepted:
            self._end_leg(trip, Status.FAILED, f"{trip.legs[0]} was rejected")
        elif trip is self._trip:
            trip.handle = handle
            handle.get_result_async().add_done_callback(partial(self._on_result, trip, trip.legs[0]))
        else:
            handle.cancel_goal_async()

    def _on_result(self, trip: _Trip, leg: str, answer: Any) -> None:
        result, docks = answer.result().result, leg == "docking"
        worked = answer.result().status == GoalStatus.STATUS_SUCCEEDED
        worked = worked and getattr(result, "success", True) and getattr(result, "is_docked", docks) == docks
        if worked:
            self._senses.tell_docked(docks)
        self._end_leg(trip, Status.DONE if worked else Status.FAILED, "" if worked else f"{leg} failed")

    def _end(self, trip: _Trip, status: Status, reason: str) -> None:
        self._trip = None
        if trip.handle:
            trip.handle.cancel_goal_async()
        self._senses.locate()
        self._finish(Outcome(trip.action_id, status, reason))
