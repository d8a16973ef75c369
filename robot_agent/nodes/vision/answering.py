"""Answers the agent's questions from the newest frame, on a thread of its own. The frame stays in this process."""

import queue
import time

import numpy as np
from numpy.typing import NDArray

from robot_agent.errors import InputError, ModelUnavailableError
from robot_agent.heap import return_free_memory
from robot_agent.language.model import ModelError
from robot_agent.nodes import wire
from robot_agent.nodes.base import BaseNode
from robot_agent.sight.choice import answer_from
from robot_agent.vision.settings import VisionSettings

_WAIT_S = 0.5
_FRESH_S = 6.0
_NOT_FETCHED = "questions about the picture need a model; run `robot-agent models fetch --sight`"


class Answerer:
    def __init__(self, node: BaseNode, settings: VisionSettings) -> None:
        self._node, self._settings = node, settings
        self._frame: tuple[float, NDArray[np.uint8]] | None = None
        self._asked: queue.SimpleQueue[wire.LookPayload] = queue.SimpleQueue()
        self._publish = node.json_publisher(wire.LOOKED)
        node.subscribe_json(wire.LOOK, wire.LookPayload, self._asked.put)
        node.in_background(self._serve)

    def show(self, rgb: NDArray[np.uint8]) -> None:
        self._frame = time.monotonic(), rgb

    def _serve(self) -> None:
        try:
            look = self._asked.get(timeout=_WAIT_S)
        except queue.Empty:
            return
        try:
            self._publish(wire.LookedPayload(id=look.id, text=self._answer(look)))
        except (InputError, ModelUnavailableError, ModelError) as error:
            self._node.complain(f"{wire.LOOK}: {error}")
            self._publish(wire.LookedPayload(id=look.id, problem=str(error)))
        return_free_memory()

    def _answer(self, look: wire.LookPayload) -> str:
        from robot_agent.sight.embedded import is_at_hand

        if self._settings.sight == "embedded" and not is_at_hand(self._settings):
            raise ModelUnavailableError(_NOT_FETCHED)
        if (frame := self._frame) is None or time.monotonic() - frame[0] > _FRESH_S:
            raise InputError("no picture has arrived lately")
        return answer_from(frame[1], look.wordings, self._settings, look.instruction, self._is_overtaken)

    def _is_overtaken(self) -> bool:
        return self._node.stopping.is_set() or not self._asked.empty()
