"""What hearing and speech tell each other: who has the floor, and what goes to the loudspeaker."""

import array
import time
from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray
from std_msgs.msg import Int16MultiArray, MultiArrayDimension

from robot_agent.hearing.floor import Floor
from robot_agent.nodes import wire
from robot_agent.nodes.base import BaseNode

# Hearing repeats a floor that is taken. If that node dies, the floor is free after this long.
FLOOR_LEASE_S = 1.5
FLOOR_REPEAT_S = 0.5


class FloorPayload(wire.Payload):
    floor: Floor


class FloorWatch:
    def __init__(self, node: BaseNode, on_floor: Callable[[Floor], None]) -> None:
        self._on_floor = on_floor
        self._taken_until_s = 0.0
        node.subscribe_json(wire.FLOOR, FloorPayload, self._receive)

    @property
    def is_taken(self) -> bool:
        return time.monotonic() < self._taken_until_s

    def _receive(self, payload: FloorPayload) -> None:
        self._taken_until_s = 0.0 if payload.floor is Floor.QUIET else time.monotonic() + FLOOR_LEASE_S
        self._on_floor(payload.floor)


def pcm_message(samples: NDArray[np.int16], text: str = "") -> Int16MultiArray:
    message = Int16MultiArray(data=array.array("h", samples.tobytes()))
    if text:
        message.layout.dim = [MultiArrayDimension(label=text, size=len(samples), stride=len(samples))]
    return message


def samples_of(message: Int16MultiArray) -> NDArray[np.float32]:
    return np.asarray(message.data, dtype=np.float32) / np.float32(32768)


def text_of(message: Int16MultiArray) -> str:
    return next((str(dimension.label) for dimension in message.layout.dim), "")
