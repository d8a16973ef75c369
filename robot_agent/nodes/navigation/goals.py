"""Marks the agent's action goals as its own, so that after a crash it can cancel those and nobody else's."""

import os
import zlib
from typing import Any

from action_msgs.msg import GoalInfo, GoalStatus, GoalStatusArray
from action_msgs.srv import CancelGoal
from unique_identifier_msgs.msg import UUID

from robot_agent.nodes.base import LATEST, BaseNode

_MARK = zlib.crc32(b"robot_agent").to_bytes(4, "big")
_THIS_RUN = os.urandom(4)
_ACTIVE = (GoalStatus.STATUS_ACCEPTED, GoalStatus.STATUS_EXECUTING)
_RETRY_S = 1.0


def marked_id() -> UUID:
    return UUID(uuid=list(_MARK + _THIS_RUN + os.urandom(8)))


def watch_for_stale_goals(node: BaseNode, action: str) -> None:
    canceller = node.create_client(CancelGoal, f"{action}/_action/cancel_goal")
    stale: list[Any] = []
    asked: list[Any] = []

    def is_stale(status: Any) -> bool:
        goal_id = bytes(status.goal_info.goal_id.uuid)
        return status.status in _ACTIVE and goal_id[:4] == _MARK and goal_id[4:8] != _THIS_RUN

    def on_statuses(message: GoalStatusArray) -> None:
        stale[:] = [each.goal_info.goal_id for each in message.status_list if is_stale(each)]
        cancel()

    def cancel() -> None:
        while asked:
            canceller.remove_pending_request(asked.pop())
        # With a stamp of zero, only the named goal is cancelled.
        for goal_id in stale if canceller.service_is_ready() else ():
            asked.append(canceller.call_async(CancelGoal.Request(goal_info=GoalInfo(goal_id=goal_id))))

    node.create_subscription(GoalStatusArray, f"{action}/_action/status", on_statuses, LATEST)
    node.every(_RETRY_S, cancel)
