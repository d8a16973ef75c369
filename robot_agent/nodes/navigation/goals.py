"""Hands goals to action servers that behave as Nav2's do.

Goals are marked as the agent's own, so that after a crash it can cancel those and nobody else's.
"""

import math
import os
import time
import zlib
from collections.abc import Callable, Hashable
from typing import Any

from action_msgs.msg import GoalInfo, GoalStatus, GoalStatusArray
from action_msgs.srv import CancelGoal
from rclpy.action import ActionClient
from unique_identifier_msgs.msg import UUID

from robot_agent.nodes.base import LATEST, BaseNode

_MARK = zlib.crc32(b"robot_agent").to_bytes(4, "big")
_THIS_RUN = os.urandom(4)
_UNENDED = (GoalStatus.STATUS_ACCEPTED, GoalStatus.STATUS_EXECUTING, GoalStatus.STATUS_CANCELING)
_RETRY_S = 0.5


class Servers:
    """Those that move the base. Nav2 aborts a goal that arrives while a cancelled one is halting, so they wait."""

    def __init__(self, node: BaseNode, timeout_s: float) -> None:
        self._node, self.timeout_s = node, timeout_s
        self._halting_until_s: dict[Hashable, float] = {}

    def connect(self, kind: Any, action: str) -> Any:
        self._cancel_stale_goals(action)
        return ActionClient(self._node, kind, action)

    def is_halting(self) -> bool:
        self._halting_until_s = {key: end_s for key, end_s in self._halting_until_s.items() if time.monotonic() < end_s}
        return bool(self._halting_until_s)

    def set_halting(self, key: Hashable, is_halting: bool) -> None:
        self._halting_until_s[key] = time.monotonic() + self.timeout_s if is_halting else -math.inf

    def _cancel_stale_goals(self, action: str) -> None:
        canceller = self._node.create_client(CancelGoal, f"{action}/_action/cancel_goal")
        stale: list[Any] = []
        asked: list[Any] = []

        def is_stale(status: Any) -> bool:
            goal_id = bytes(status.goal_info.goal_id.uuid)
            return status.status in _UNENDED and goal_id[:4] == _MARK and goal_id[4:8] != _THIS_RUN

        def on_statuses(message: GoalStatusArray) -> None:
            stale[:] = [each.goal_info.goal_id for each in message.status_list if is_stale(each)]
            self.set_halting(action, bool(stale))
            cancel()

        def cancel() -> None:
            while asked:
                canceller.remove_pending_request(asked.pop())
            # With a stamp of zero, only the named goal is cancelled.
            for goal_id in stale if canceller.service_is_ready() else ():
                asked.append(canceller.call_async(CancelGoal.Request(goal_info=GoalInfo(goal_id=goal_id))))

        self._node.create_subscription(GoalStatusArray, f"{action}/_action/status", on_statuses, LATEST)
        self._node.every(2 * _RETRY_S, cancel)


class Goal:
    """One goal. A server rejects goals until it is active, so this is offered again until the timeout."""

    def __init__(self, servers: Servers, client: Any, request: Callable[[], Any]) -> None:
        self._servers, self._client, self._request = servers, client, request
        self._handle: Any = None
        self._is_offered = self._is_cancelled = False
        self._rejected_s = -math.inf
        self.news_s = time.monotonic()
        self.ending: Any = None

    @property
    def is_accepted(self) -> bool:
        return self._handle is not None

    def offer(self) -> str | None:
        """Call until it is accepted. Once it is too late for that, returns what the server did."""
        if self.is_accepted:
            return None
        if self._servers.is_halting():
            self.news_s = time.monotonic()
        elif time.monotonic() - self.news_s > self._servers.timeout_s:
            unanswered = "stopped answering" if self._is_offered else "is not running"
            return "rejected the goal" if math.isfinite(self._rejected_s) else unanswered
        elif not self._is_offered and time.monotonic() - self._rejected_s > _RETRY_S and self._client.server_is_ready():
            self._is_offered = True
            goal_id = UUID(uuid=list(_MARK + _THIS_RUN + os.urandom(8)))
            answer = self._client.send_goal_async(self._request(), feedback_callback=self._on_news, goal_uuid=goal_id)
            answer.add_done_callback(self._on_answer)
        return None

    def cancel(self) -> None:
        self._is_cancelled = True
        if self._is_offered and self.ending is None:
            self._servers.set_halting(self, True)
            if self._handle:
                self._handle.cancel_goal_async()

    def _on_news(self, _: Any) -> None:
        self.news_s = time.monotonic()

    def _on_answer(self, answer: Any) -> None:
        if not answer.result().accepted:
            self._is_offered, self._rejected_s = False, time.monotonic()
            self._servers.set_halting(self, False)
            return
        self._handle, self.news_s = answer.result(), time.monotonic()
        self._handle.get_result_async().add_done_callback(self._on_result)
        if self._is_cancelled:
            self.cancel()

    def _on_result(self, answer: Any) -> None:
        self.ending = answer.result()
        self._servers.set_halting(self, False)
