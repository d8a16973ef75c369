"""Leaves the dock before a drive, and finishes the way back, through Nav2's docking actions or a Create 3's."""

import importlib
import math
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from action_msgs.msg import GoalStatus

from robot_agent.errors import InputError
from robot_agent.home.layout import DockPlace
from robot_agent.messages import Outcome, Status
from robot_agent.nodes.agent.senses import Senses
from robot_agent.nodes.base import NEWEST_SAMPLE, BaseNode, stamped_pose
from robot_agent.nodes.navigation.driving import open_driver
from robot_agent.nodes.navigation.goals import Goal, Servers
from robot_agent.nodes.navigation.nav2 import DOCKING_ACTIONS, ERRORS, DockingKind

Pose = tuple[float, float, float]

_STAGING_M = 0.7
# These actions may send no feedback, so only time tells that a server has hung.
_MANOEUVRE_S = 120.0


@dataclass
class _Trip:
    action_id: int
    goal: Pose
    legs: deque[str]
    manoeuvre: Goal | None = None
    begun_s: float = field(default_factory=time.monotonic)
    leg_begun_s: float = 0.0
    server_seen_s: float = 0.0


class Trips:
    """One trip at a time, in legs: undocking, localising, driving and docking. Each trip ends exactly once."""

    def __init__(
        self,
        node: BaseNode,
        senses: Senses,
        finish: Callable[[Outcome], None],
        dock: DockPlace,
        *,
        kind: DockingKind,
        dock_id: str,
        dock_type: str,
        timeout_s: float,
    ) -> None:
        self._node, self._senses, self._finish, self._dock = node, senses, finish, dock
        self._kind, self._dock_id, self._dock_type = kind, dock_id, dock_type
        self._servers = Servers(node, timeout_s)
        self._driver = open_driver(node, senses, self._servers, self._on_driven)
        self._trip: _Trip | None = None
        self._clients: dict[str, tuple[Any, Any]] = {}
        if kind != "none":
            self._connect(*DOCKING_ACTIONS[kind])

    def drive(self, action_id: int, goal: Pose) -> None:
        undocks = self._clients and self._senses.docked
        self._start(_Trip(action_id, goal, deque(["undocking", "localising", "driving"] if undocks else ["driving"])))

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
        if (trip := self._trip) and trip.manoeuvre:
            self._follow(trip, trip.manoeuvre)
        elif trip and trip.legs[0] == "localising":
            self._await_localisation(trip)

    def _connect(self, package: str, actions: dict[str, tuple[str, str]]) -> None:
        try:
            module = importlib.import_module(f"{package}.action")
            types = {leg: getattr(module, type_name) for leg, (type_name, _) in actions.items()}
        except (ImportError, AttributeError):
            raise InputError(
                f"parameter docking: {package} has no docking actions here; install it, or set none"
            ) from None
        for leg, (_, name) in actions.items():
            self._clients[leg] = self._servers.connect(types[leg], name), types[leg]
        if self._kind == "create3":
            status = importlib.import_module(f"{package}.msg").DockStatus
            self._node.create_subscription(
                status, "dock_status", lambda message: self._senses.tell_docked(message.is_docked), NEWEST_SAMPLE
            )

    def _request(self, leg: str, action: Any) -> Any:
        if self._kind != "nav2":
            return action.Goal()
        if leg == "undocking":
            return action.Goal(dock_type=self._dock_type)
        pose = stamped_pose(self._node.get_clock().now().to_msg(), *self._dock.at, self._dock.yaw_rad)
        named = {"use_dock_id": bool(self._dock_id), "dock_id": self._dock_id, "dock_type": self._dock_type}
        return action.Goal(dock_pose=pose, **named)

    def _start(self, trip: _Trip) -> None:
        self.stop("another drive began")
        self._trip = trip
        self._begin_leg(trip)

    def _begin_leg(self, trip: _Trip) -> None:
        leg = trip.legs[0]
        trip.leg_begun_s = trip.server_seen_s = time.monotonic()
        if leg in self._clients:
            client, action = self._clients[leg]
            trip.manoeuvre = Goal(self._servers, client, partial(self._request, leg, action))
        elif leg != "localising":
            self._driver.start(trip.action_id, trip.goal, docks=leg == "parking")
        self.poll()

    def _end_leg(self, trip: _Trip, status: Status, reason: str = "") -> None:
        if status is Status.DONE and len(trip.legs) > 1:
            trip.legs.popleft()
            trip.manoeuvre = None
            self._begin_leg(trip)
        else:
            self._end(trip, status, reason)

    def _on_driven(self, outcome: Outcome) -> None:
        if self._trip and self._trip.action_id == outcome.action_id:
            self._end_leg(self._trip, outcome.status, outcome.reason)

    def _await_localisation(self, trip: _Trip) -> None:
        """A TurtleBot 4 stops its lidar on the dock. After the timeout, Nav2 is left to judge."""
        is_fresh = self._senses.localised_s > trip.begun_s
        if is_fresh or time.monotonic() - trip.leg_begun_s > self._servers.timeout_s:
            if not is_fresh:
                self._node.complain("no fresh localisation since undocking; check that the lidar has started")
            self._end_leg(trip, Status.DONE)

    def _follow(self, trip: _Trip, manoeuvre: Goal) -> None:
        leg, now_s = trip.legs[0], time.monotonic()
        if self._clients[leg][0].server_is_ready() or not manoeuvre.is_accepted:
            trip.server_seen_s = now_s
        if manoeuvre.ending:
            self._judge(trip, manoeuvre.ending.status, manoeuvre.ending.result)
        elif not manoeuvre.is_accepted and self._kind == "create3" and leg == "undocking" and not self._senses.docked:
            manoeuvre.cancel()  # It rejects an undocking once it is off the dock.
            self._end_leg(trip, Status.DONE)
        elif fault := manoeuvre.offer():
            self._end(trip, Status.FAILED, f"{leg} {fault}")
        elif now_s - trip.server_seen_s > self._servers.timeout_s or now_s - trip.leg_begun_s > _MANOEUVRE_S:
            self._end(trip, Status.FAILED, f"{leg} stopped answering")

    def _judge(self, trip: _Trip, status: int, result: Any) -> None:
        docks, code = trip.legs[0] == "docking", getattr(result, "error_code", 0)
        worked = getattr(result, "success", True) and getattr(result, "is_docked", docks) == docks
        # Nav2's server aborts with an untouched result when it thinks that the robot is not on the dock.
        was_undocked = self._kind == "nav2" and not docks and status == GoalStatus.STATUS_ABORTED and not code
        if not (worked and (status == GoalStatus.STATUS_SUCCEEDED or (was_undocked and not self._senses.is_charging))):
            self._end(trip, Status.FAILED, ERRORS.get(code, f"{trip.legs[0]} failed"))
            return
        self._senses.tell_docked(docks)
        if was_undocked:
            trip.legs.remove("localising")
        self._end_leg(trip, Status.DONE)

    def _end(self, trip: _Trip, status: Status, reason: str) -> None:
        self._trip = None
        if trip.manoeuvre:
            trip.manoeuvre.cancel()
        self._senses.locate()
        self._finish(Outcome(trip.action_id, status, reason))
