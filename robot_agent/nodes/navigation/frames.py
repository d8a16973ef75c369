"""The newest transform between two TF frames. It reads the messages itself, which costs less than `tf2_ros` does."""

import math
import time
from collections.abc import Callable
from typing import Any

import numpy as np
import scipy
from numpy.typing import NDArray
from rclpy.node import Node

from robot_agent.nodes import wire
from robot_agent.nodes.base import REPLAYED, SAMPLE_STREAM

_MAX_FRAMES = 500


class Frames:
    """Knows nothing where `tf2_msgs` is not installed. `on_change` is given each message's newest stamp.

    `localised_s` is the monotonic time at which localisation last spoke, and is infinite if its link is static.
    """

    def __init__(self, node: Node, on_change: Callable[[Any], None] = lambda _: None) -> None:
        self._on_change = on_change
        self._links: dict[str, tuple[str, Any]] = {}
        self.localised_s = -math.inf
        try:
            from tf2_msgs.msg import TFMessage
        except ImportError:
            return
        node.create_subscription(
            TFMessage, wire.TF, lambda news: self._on_message(news, time.monotonic()), SAMPLE_STREAM
        )
        node.create_subscription(TFMessage, wire.TF_STATIC, lambda news: self._on_message(news, math.inf), REPLAYED)

    def on_map(self, frame: str) -> "tuple[scipy.spatial.transform.Rotation, NDArray[np.float64]] | None":
        """How `frame` is turned and where it lies, if it hangs from the map."""
        rotation = scipy.spatial.transform.Rotation  # Loaded on first use: it takes 25 MB.
        turn, shift, frame = rotation.identity(), np.zeros(3), frame.lstrip("/")
        for _ in range(len(self._links) + 1):
            if frame == wire.MAP_FRAME:
                return turn, shift
            if frame not in self._links:
                break
            frame, link = self._links[frame]
            quaternion = [link.rotation.x, link.rotation.y, link.rotation.z, link.rotation.w]
            offset = [link.translation.x, link.translation.y, link.translation.z]
            if not (np.isfinite([*quaternion, *offset]).all() and 1e-6 < np.abs(quaternion).max() < 1e6):
                break
            step = rotation.from_quat(quaternion)
            turn, shift = step * turn, step.apply(shift) + offset
        return None

    def _on_message(self, message: Any, holds_at_s: float) -> None:
        for each in message.transforms:
            if (child := each.child_frame_id.lstrip("/")) in self._links or len(self._links) < _MAX_FRAMES:
                self._links[child] = each.header.frame_id.lstrip("/"), each.transform
            if each.header.frame_id.lstrip("/") == wire.MAP_FRAME:
                self.localised_s = holds_at_s
        if message.transforms:
            self._on_change(message.transforms[-1].header.stamp)
