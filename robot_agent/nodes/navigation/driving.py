"""Carries out the agent's drives, through Nav2's action or else on `goal_pose`. Each drive ends exactly once."""

import math
import time
from collections.abc import Callable
from dataclasses import dataclass, field

from action_msgs.msg import GoalStatus
from geometry_msgs.msg import PoseStamped

from robot_agent.messages import Outcome, Status
from robot_agent.nodes import wire
from robot_agent.nodes.agent.senses import AT_GOAL_M, Senses
from robot_agent.nodes.base import RELIABLE, BaseNode, stamped_pose
from robot_agent.nodes.navigation.goals import Goal, Servers
from robot_agent.nodes.navigation.nav2 import ERRORS, NavigateToPose

_PROGRESS_M = 0.1
_AT_REST_S = 1.0
# Without Nav2's feedback a recovery looks like standing still, so it gets longer.
_STANDSTILL_TIMEOUTS = 3


@dataclass
class _Drive:
    action_id: int
    goal: tuple[float, float, float]
    docks: bool
    sent: bool = False
    arrived: bool = False
    nav2_goal: Goal | None = None
    last_place: tuple[float, float] = (math.inf, math.inf)
    news_s: float = field(default_factory=time.monotonic)


class Driver:
    """One drive at a time: a new one cancels the last."""

    def __init__(self, node: BaseNode, senses: Senses, finish: Callable[[Outcome], None], timeout_s: float) -> None:
        self._node, self._senses, self._finish, self._timeout_s = node, senses, finish, timeout_s
        self._drive: _Drive | None = None

    def start(self, action_id: int, goal: tuple[float, float, float], *, docks: bool) -> None:
        self.stop("another drive began")
        self._drive = _Drive(action_id, goal, docks)
        self.poll()

    def stop(self, reason: str) -> None:
        if self._drive:
            self._abandon(self._drive, Status.CANCELLED, reason)

    def poll(self) -> None:
        if (drive := self._drive) is None:
            return
        quiet_s = time.monotonic() - drive.news_s
        if drive.arrived:
            if not drive.docks or self._senses.docked:
                self._end(drive, Status.DONE)
            elif quiet_s > self._timeout_s:
                self._end(drive, Status.FAILED, "reached the dock, but is not charging")
        else:
            self._advance(drive, quiet_s)

    def _end(self, drive: _Drive, status: Status, reason: str = "") -> None:
        if drive is self._drive:
            self._drive = None
            self._finish(Outcome(drive.action_id, status, reason))

    def _abandon(self, drive: _Drive, status: Status, reason: str) -> None:
        if not drive.arrived:
            self._halt(drive)
        self._end(drive, status, reason)

    def _stamped(self, pose: tuple[float, float, float]) -> PoseStamped:
        return stamped_pose(self._node.get_clock().now().to_msg(), *pose)

    def _advance(self, drive: _Drive, quiet_s: float) -> None:
        """Hand the goal over, or see how it is going."""
        raise NotImplementedError

    def _halt(self, drive: _Drive) -> None:
        raise NotImplementedError


class _Nav2Driver(Driver):
    def __init__(self, node: BaseNode, senses: Senses, finish: Callable[[Outcome], None], servers: Servers) -> None:
        super().__init__(node, senses, finish, servers.timeout_s)
        self._servers, self._client = servers, servers.connect(NavigateToPose, wire.NAVIGATE)

    def _advance(self, drive: _Drive, quiet_s: float) -> None:
        goal = drive.nav2_goal = drive.nav2_goal or Goal(
            self._servers, self._client, lambda: NavigateToPose.Goal(pose=self._stamped(drive.goal))
        )
        # Humble's result is empty, and a preempted goal has no error code, so the status decides.
        if goal.ending and goal.ending.status == GoalStatus.STATUS_SUCCEEDED:
            drive.arrived, drive.news_s = True, time.monotonic()
        elif goal.ending:
            code = getattr(goal.ending.result, "error_code", 0)
            self._end(drive, Status.FAILED, ERRORS.get(code, "navigation gave up"))
        elif fault := goal.offer():
            self._abandon(drive, Status.FAILED, f"navigation {fault}")
        elif goal.is_accepted and time.monotonic() - goal.news_s > self._timeout_s:
            self._abandon(drive, Status.FAILED, "navigation stopped answering")

    def _halt(self, drive: _Drive) -> None:
        if drive.nav2_goal:
            drive.nav2_goal.cancel()


class _GoalPoseDriver(Driver):
    """`goal_pose` has no result and no cancel: arrival is read from the pose, and a goal where it stands stops it."""

    def __init__(self, node: BaseNode, senses: Senses, finish: Callable[[Outcome], None], timeout_s: float) -> None:
        super().__init__(node, senses, finish, timeout_s)
        self._goals = node.create_publisher(PoseStamped, wire.GOAL_POSE, RELIABLE)

    def _advance(self, drive: _Drive, quiet_s: float) -> None:
        if drive.sent:
            self._watch(drive, quiet_s)
        elif self._goals.get_subscription_count():
            self._goals.publish(self._stamped(drive.goal))
            drive.sent, drive.news_s = True, time.monotonic()
        elif quiet_s > self._timeout_s:
            self._end(drive, Status.FAILED, "navigation is not running")

    def _watch(self, drive: _Drive, quiet_s: float) -> None:
        place = self._senses.pose[:2] if self._senses.pose else None
        if place and math.dist(place, drive.last_place) >= _PROGRESS_M:
            drive.last_place, drive.news_s = place, time.monotonic()
        elif place and math.dist(place, drive.goal[:2]) <= AT_GOAL_M:
            drive.arrived = quiet_s >= _AT_REST_S
        elif quiet_s > _STANDSTILL_TIMEOUTS * self._timeout_s:
            self._abandon(drive, Status.FAILED, "no progress")

    def _halt(self, drive: _Drive) -> None:
        if drive.sent and self._senses.pose:
            self._goals.publish(self._stamped(self._senses.pose))


def open_driver(node: BaseNode, senses: Senses, servers: Servers, finish: Callable[[Outcome], None]) -> Driver:
    if NavigateToPose is None:
        node.get_logger().info(f"nav2_msgs is not installed, so goals go to {wire.GOAL_POSE}")
        return _GoalPoseDriver(node, senses, finish, servers.timeout_s)
    return _Nav2Driver(node, senses, finish, servers)
