"""Keeps the newest frame of a camera. Frames are dropped, never queued, and unpacked only when they are taken."""

import math
import threading
import time
from collections import deque
from collections.abc import Callable
from typing import Any

from rclpy.node import Node
from rclpy.qos import QoSProfile, ReliabilityPolicy
from rclpy.serialization import deserialize_message
from sensor_msgs.msg import CompressedImage, Image

from robot_agent.nodes.base import NEWEST_SAMPLE

_RAW_SILENT_S = 3.0


class ImageStream:
    """Subscribes best-effort, which suits any camera, and reliably once the publisher is seen to offer that.

    With Linux's default socket buffers, best-effort delivery loses nearly every frame of a megabyte.
    """

    def __init__(self, node: Node, topic: str, take: Callable[[bytes], None]) -> None:
        self._node, self._topic, self._take = node, topic, take
        self._is_reliable = False
        self._subscription = node.create_subscription(Image, topic, take, NEWEST_SAMPLE, raw=True)

    def match_publishers(self) -> None:
        """Call now and then, from the node's thread."""
        offers = self._node.get_publishers_info_by_topic(self._node.resolve_topic_name(self._topic))
        is_reliable = all(each.qos_profile.reliability == ReliabilityPolicy.RELIABLE for each in offers)
        if offers and is_reliable != self._is_reliable:
            self._node.destroy_subscription(self._subscription)
            qos, self._is_reliable = QoSProfile(depth=1) if is_reliable else NEWEST_SAMPLE, is_reliable
            self._subscription = self._node.create_subscription(Image, self._topic, self._take, qos, raw=True)


class Camera:
    """Takes `topic`, and `topic/compressed` while that is silent: a subscriber makes a driver compress each frame."""

    def __init__(self, node: Node, topic: str) -> None:
        self._node, self._topic = node, topic
        self._newest: deque[tuple[bytes, type]] = deque(maxlen=1)
        self._arrived = threading.Event()
        self._raw_at_s = -math.inf
        self._compressed: Any = None
        self._raw = ImageStream(node, topic, self._on_raw)
        self.choose_transport()

    def choose_transport(self) -> None:
        """Call now and then, from the node's thread."""
        self._raw.match_publishers()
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
