"""Hands alerts and notices to the smart home node. A try is done only on its receipt, and ends even if it dies."""

import time
import uuid
from collections.abc import Callable
from dataclasses import dataclass, field

from std_msgs.msg import String

from robot_agent.messages import Alert, Outcome, Receipt, Status, WayOut
from robot_agent.nodes import wire
from robot_agent.nodes.base import RELIABLE, BaseNode

_TOPIC = "the alert topic"
# The request is repeated, since each receipt answers one, and a node that has just started misses the first.
_REPEAT_S = 0.5
_LONGEST_TRY_S = 30.0
_NO_LISTENERS = ("smart_home", "_NODE_NAME_UNKNOWN_")


@dataclass
class _Try:
    alert: Alert
    taken_by: frozenset[str]
    begun_s: float = field(default_factory=time.monotonic)
    news_s: float = field(default_factory=time.monotonic)


class Sender:
    def __init__(
        self,
        node: BaseNode,
        finish: Callable[[Outcome], None],
        tell: Callable[[WayOut], None],
        timeout_s: float,
        language: str,
    ) -> None:
        self._language = language
        self._node, self._finish, self._tell, self._timeout_s = node, finish, tell, timeout_s
        self._tries: dict[str, _Try] = {}
        self._ways: tuple[bool, bool] | None = None
        self._plain = node.create_publisher(String, wire.ALERT, RELIABLE)
        self._requests = node.create_publisher(String, wire.OUTGOING, RELIABLE)
        self._receipts = node.subscribe_json(wire.RECEIPT, wire.ReceiptPayload, self._on_receipt)
        node.every(_REPEAT_S, self._poll)

    def start(self, alert: Alert) -> None:
        attempt, taken_by = uuid.uuid4().hex, alert.taken_by
        is_heard = alert.kind == "alert" and (alert.only_to is None or _TOPIC in alert.only_to) and self._has_listener()
        if is_heard and _TOPIC not in taken_by:
            self._plain.publish(String(data=alert.text))
            taken_by |= {_TOPIC}
        self._tries[attempt] = _Try(alert, taken_by)
        if self._has_smart_home():
            self._request(attempt)
        elif is_heard:
            # It stays owed, in case the smart home node is only restarting.
            self._end(attempt, Status.DONE)
        else:
            self._end(attempt, Status.FAILED, f"no way out takes a message of the kind {alert.kind}")

    def cancel(self, action_id: int) -> None:
        for attempt in [attempt for attempt, each in self._tries.items() if each.alert.id == action_id]:
            self._end(attempt, Status.CANCELLED)

    def _poll(self) -> None:
        ways = self._has_smart_home(), self._has_listener()
        if ways != self._ways:
            self._ways = ways
            self._tell(WayOut(is_open=ways[0]))
        now_s = time.monotonic()
        for attempt, each in list(self._tries.items()):
            if now_s - each.news_s > self._timeout_s:
                self._end(attempt, Status.FAILED, "the smart home node stopped answering")
            elif now_s - each.begun_s > _LONGEST_TRY_S:
                self._end(attempt, Status.FAILED, "no channel answered")
            else:
                self._request(attempt)

    def _request(self, attempt: str) -> None:
        alert = self._tries[attempt].alert
        request = wire.OutgoingPayload(
            attempt=attempt,
            id=alert.message_id,
            event=alert.kind,
            time=alert.raised_at,
            text=alert.text[: wire.MAX_TEXT_CHARS],
            language=self._language,
            taken_by=alert.taken_by,
            only_to=alert.only_to,
        )
        self._requests.publish(String(data=request.model_dump_json()))

    def _on_receipt(self, receipt: wire.ReceiptPayload) -> None:
        if (each := self._tries.get(receipt.attempt)) is None:
            return
        each.news_s = time.monotonic()
        if receipt.taken_by - each.taken_by or not receipt.lacking:
            each.taken_by |= receipt.taken_by
            self._end(receipt.attempt, Status.DONE, is_complete=not receipt.lacking)
        elif not receipt.trying:
            self._end(receipt.attempt, Status.FAILED, f"not taken by {', '.join(sorted(receipt.lacking))}")

    def _end(self, attempt: str, status: Status, reason: str = "", *, is_complete: bool = False) -> None:
        ended = self._tries.pop(attempt)
        self._finish(Outcome(ended.alert.id, status, reason, receipt=Receipt(ended.taken_by, is_complete)))

    def _has_smart_home(self) -> bool:
        """A subscriber alone may be only `ros2 topic echo`."""
        return bool(self._requests.get_subscription_count() and self._node.count_publishers(self._receipts.topic_name))

    def _has_listener(self) -> bool:
        """Whether a node of the user's takes plain alerts. The smart home node subscribes too, but for others' sake."""
        if not (matched := self._plain.get_subscription_count()):
            return False
        node = self._node
        not_counted = {each.node_name for each in node.get_publishers_info_by_topic(self._receipts.topic_name)}
        names = [each.node_name for each in node.get_subscriptions_info_by_topic(self._plain.topic_name)]
        return min(matched, len(names)) > sum(name in not_counted or name in _NO_LISTENERS for name in names)
