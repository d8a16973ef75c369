"""Hands the agent's questions about the picture to the vision node."""

import uuid
from collections.abc import Callable

from robot_agent.messages import Look, Outcome, Status
from robot_agent.nodes import wire
from robot_agent.nodes.base import BaseNode


class Looker:
    """The agent cancels a look that takes too long."""

    def __init__(self, node: BaseNode, finish: Callable[[Outcome], None]) -> None:
        self._node, self._finish = node, finish
        self._action_ids: dict[str, int] = {}
        self._ask = node.json_publisher(wire.LOOK)
        self._answers = node.subscribe_json(wire.LOOKED, wire.LookedPayload, self._on_looked)

    def start(self, look: Look) -> None:
        if not self._node.count_publishers(self._answers.topic_name):
            self._finish(Outcome(look.id, Status.FAILED, "vision is not running"))
            return
        self._action_ids[key := uuid.uuid4().hex] = look.id
        self._ask(wire.LookPayload(id=key, wordings=look.wordings, instruction=look.instruction))

    def cancel(self, action_id: int) -> None:
        for key in [key for key, each in self._action_ids.items() if each == action_id]:
            self._finish(Outcome(self._action_ids.pop(key), Status.CANCELLED))

    def _on_looked(self, looked: wire.LookedPayload) -> None:
        if (action_id := self._action_ids.pop(looked.id, None)) is not None:
            status = Status.FAILED if looked.problem else Status.DONE
            self._finish(Outcome(action_id, status, looked.problem, text=looked.text))
