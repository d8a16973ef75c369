"""Keeps the newest frame of a camera. Frames are dropped, never queued, and unpacked only when they are taken."""

import math
import threading
import time
from collections import deque
from typing import Any

from rclpy.node import Node
from rclpy.serialization import deserialize_message
from sensor_msgs.msg import CompressedImage, Image

from robot_agent.nodes.base import NEWEST_SAMPLE

_RAW_SILENT_S = 3.0


class Camera:
    """Takes `topic`, and `topic/compressed` while that is silent: a subscriber makes a driver compress each frame."""

    def __init__(self, node: Node, topic: str) -> None:
        self._node, self._topic = node, topic
        self._newest: deque[tuple[bytes, type]] = deque(maxlen=1)
        self._arrived = threading.Event()
        self._raw_at_s = -math.inf
        self._compressed: Any = None
        node.create_subscription(Image, topic, self._on_raw, NEWEST_SAMPLE, raw=True)
        self.choose_transport()

    def choose_transport(self) -> None:
        """Call now and then, from the node's thread."""
        is_needed = time.monotonic() - self._raw_at_s > _RAW_SILENT_S
        if is_needed and not self._compressed:
            self._compressed = self._node.create_subscription(
                CompressedImage, f"{self._topic}/compressed", self._on_compressed, NEWEST_SAMPLE, raw=True
            )
        elif self._compressed and not is_needed:
            self._node.destroy_subscription(self._compressed)
            self._compressed = None

    def take(self, timeout_s: float) -> Any:
        """An `Image` or a `CompressedImage` that has not been taken before, or None."""
        self._arrived.wait(timeout_s)
        self._arrived.clear()
        return deserialize_message(*self._newest.pop()) if self._newest else None

    def _on_raw(self, packed: bytes) -> None:
        self._raw_at_s = time.monotonic()
        self._newest.append((packed, Image))
        self._arrived.set()

    def _on_compressed(self, packed: bytes) -> None:
        self._newest.append((packed, CompressedImage))
        self._arrived.set()
