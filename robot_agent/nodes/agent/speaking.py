"""Hands the agent's turns to the speech node. Each turn ends exactly once, even if that node is missing or dies."""

import time
import uuid
from collections.abc import Callable
from dataclasses import dataclass, field

from std_msgs.msg import String

from robot_agent.messages import Outcome, Say, Status
from robot_agent.nodes import wire
from robot_agent.nodes.base import RELIABLE, REPLAYED, BaseNode


@dataclass
class _Turn:
    say: Say
    sent: bool = False
    news_s: float = field(default_factory=time.monotonic)


class Speaker:
    def __init__(self, node: BaseNode, finish: Callable[[Outcome], None], timeout_s: float) -> None:
        self._node, self._finish, self._timeout_s = node, finish, timeout_s
        self._turns: dict[str, _Turn] = {}
        self._requests = node.create_publisher(String, wire.SAY, RELIABLE)
        self._cancels = node.create_publisher(String, wire.SAY_CANCEL, RELIABLE)
        self._statuses = node.subscribe_json(wire.SAY_STATUS, wire.SayStatusPayload, self._on_status, REPLAYED)

    def start(self, say: Say) -> None:
        if not 0 < len(say.text.strip()) <= wire.MAX_TEXT_CHARS:
            self._finish(Outcome(say.id, Status.FAILED, f"a turn takes 1 to {wire.MAX_TEXT_CHARS} characters"))
            return
        # Action ids may come round again after a restart, and old statuses are replayed.
        self._turns[uuid.uuid4().hex] = _Turn(say)
        self.poll()

    def cancel(self, action_id: int) -> None:
        for key in [key for key, turn in self._turns.items() if turn.say.id == action_id]:
            self._abandon(key, Status.CANCELLED, "")

    def stop(self) -> None:
        for key in list(self._turns):
            self._abandon(key, Status.CANCELLED, "")

    def poll(self) -> None:
        for key, turn in list(self._turns.items()):
            if not turn.sent and self._speech_is_up():
                say = turn.say
                request = wire.SayPayload(text=say.text, id=key, to=say.to, volume=say.volume, rate=say.rate)
                self._requests.publish(String(data=request.model_dump_json()))
                turn.sent, turn.news_s = True, time.monotonic()
            elif time.monotonic() - turn.news_s > self._timeout_s:
                self._abandon(key, Status.FAILED, "speech stopped answering" if turn.sent else "speech is not running")

    def _speech_is_up(self) -> bool:
        """A subscriber alone may be only `ros2 topic echo`."""
        return bool(self._requests.get_subscription_count() and self._node.count_publishers(self._statuses.topic_name))

    def _on_status(self, status: wire.SayStatusPayload) -> None:
        if status.id not in self._turns:
            return
        if status.state == "working":
            self._turns[status.id].news_s = time.monotonic()
        else:
            self._finish(Outcome(self._turns.pop(status.id).say.id, Status(status.state), status.reason))

    def _abandon(self, key: str, status: Status, reason: str) -> None:
        self._cancels.publish(String(data=key))
        self._finish(Outcome(self._turns.pop(key).say.id, status, reason))
