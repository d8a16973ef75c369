"""What Nav2 offers, in the simulated house: `navigate_to_pose` and `goal_pose`."""

import itertools
import math
from typing import Any

from geometry_msgs.msg import PoseStamped
from rclpy.action import ActionServer, CancelResponse, GoalResponse
from rclpy.task import Future

from robot_agent.messages import Dock, Navigate, Outcome, Status
from robot_agent.nodes import wire
from robot_agent.nodes.base import RELIABLE, BaseNode, stamped_pose, yaw_rad_of
from robot_agent.nodes.navigation.nav2 import NO_PATH_CODE, NavigateToPose
from robot_agent.simulation.world import World

_ON_DOCK_M = 0.1


class Navigation:
    """A new goal preempts the last, as in Nav2. A goal at the dock's place docks the robot."""

    def __init__(self, node: BaseNode, world: World) -> None:
        self._node, self._world = node, world
        self._ids = itertools.count(1)
        self._goals: dict[int, tuple[Any, Any]] = {}
        node.create_subscription(PoseStamped, wire.GOAL_POSE, self._on_goal_pose, RELIABLE)
        if NavigateToPose is not None:
            server = ActionServer(
                node,
                NavigateToPose,
                wire.NAVIGATE,
                self._execute,
                goal_callback=lambda goal: GoalResponse.ACCEPT if self._is_valid(goal.pose) else GoalResponse.REJECT,
                cancel_callback=lambda _: CancelResponse.ACCEPT,
            )
            node.cleanup.callback(server.destroy)

    def poll(self, stamp: Any) -> None:
        for action_id, (handle, _) in self._goals.items():
            if handle.is_cancel_requested:
                self._world.cancel(action_id)
            left_m = sum(itertools.starmap(math.dist, itertools.pairwise(self._world.route)))
            pose = stamped_pose(stamp, *self._world.pose)
            handle.publish_feedback(NavigateToPose.Feedback(current_pose=pose, distance_remaining=float(left_m)))

    def finish(self, outcome: Outcome) -> None:
        if outcome.action_id in self._goals:
            self._goals.pop(outcome.action_id)[1].set_result(outcome)

    def _is_valid(self, goal: PoseStamped) -> bool:
        numbers = (goal.pose.position.x, goal.pose.position.y, yaw_rad_of(goal.pose))
        valid = goal.header.frame_id == wire.MAP_FRAME and all(abs(number) < 1e6 for number in numbers)
        if not valid:
            self._node.complain(f"refused a goal; give a position in metres in the frame {wire.MAP_FRAME!r}")
        return valid

    def _on_goal_pose(self, goal: PoseStamped) -> None:
        if self._is_valid(goal):
            self._start(goal)

    def _start(self, goal: PoseStamped) -> int:
        action_id, place = next(self._ids), (goal.pose.position.x, goal.pose.position.y)
        docks = math.dist(place, self._world.home.dock.at) <= _ON_DOCK_M
        self._world.start(Dock(action_id) if docks else Navigate(action_id, *place, yaw_rad_of(goal.pose)))
        return action_id

    async def _execute(self, handle: Any) -> Any:
        ended = Future(executor=self._node.executor)
        self._goals[self._start(handle.request.pose)] = (handle, ended)
        outcome = await ended
        result = NavigateToPose.Result()
        if outcome.status is Status.DONE:
            handle.succeed()
        elif handle.is_cancel_requested:
            handle.canceled()
        else:
            handle.abort()
            if outcome.status is Status.FAILED and hasattr(result, "error_msg"):  # Humble's result is empty.
                result.error_code, result.error_msg = NO_PATH_CODE, outcome.reason
        return result
