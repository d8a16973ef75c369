"""Places the people in a picture on the map, where the camera gives depth."""

from collections import deque
from collections.abc import Sequence
from typing import NamedTuple

from geometry_msgs.msg import PoseWithCovarianceStamped
from rclpy.serialization import deserialize_message
from sensor_msgs.msg import CameraInfo, Image

from robot_agent.errors import InputError
from robot_agent.nodes import wire
from robot_agent.nodes.base import LATEST, NEWEST_SAMPLE, BaseNode, seconds_of, yaw_rad_of
from robot_agent.nodes.navigation.frames import Frames
from robot_agent.nodes.vision.camera import ImageStream
from robot_agent.nodes.vision.images import decode_depth_m
from robot_agent.vision.boxes import Box
from robot_agent.vision.depth import Lens, Vector, on_map, point_of

_MAX_SKEW_S = 0.5
# A camera that TF puts lower than this has not had its height measured.
_LOWEST_CAMERA_M = 0.1


class Place(NamedTuple):
    """From the camera's plane, on the map and above the floor, as far as each is known."""

    distance_m: float | None = None
    position: tuple[float, float] | None = None
    height_m: float | None = None


class Placer:
    """Goes by TF where that knows the camera, and otherwise by the pose and `mount`."""

    def __init__(self, node: BaseNode, mount: tuple[float, ...]) -> None:
        self._node, self._mount = node, mount
        self._depth: deque[bytes] = deque(maxlen=1)
        self._lens: Lens | None = None
        self._pose: Vector | None = None
        self._frames: Frames | None = None
        node.every(1.0, ImageStream(node, wire.DEPTH, self._on_depth).match_publishers)

    def locate(self, boxes: Sequence[Box], size_px: tuple[int, int], stamp_s: float) -> list[Place]:
        points: list[Vector | None] = [None] * len(boxes)
        frame = ""
        if boxes and self._depth and self._lens:
            depth = deserialize_message(self._depth[0], Image)
            frame = depth.header.frame_id
            if abs(seconds_of(depth.header.stamp) - stamp_s) <= _MAX_SKEW_S:
                try:
                    depth_m = decode_depth_m(depth)
                    points = [point_of(box, size_px, depth_m, self._lens) for box in boxes]
                except InputError as error:
                    self._node.complain(f"{wire.DEPTH}: {error}")
        return [self._place(point, frame) if point else Place() for point in points]

    def _on_depth(self, packed: bytes) -> None:
        if not self._depth:
            self._start_listening()
        self._depth.append(packed)

    def _start_listening(self) -> None:
        """Only a camera with depth is worth what these subscriptions cost."""
        self._node.create_subscription(CameraInfo, wire.CAMERA_INFO, self._on_info, NEWEST_SAMPLE)
        self._node.create_subscription(PoseWithCovarianceStamped, wire.POSE, self._on_pose, LATEST)
        self._frames = Frames(self._node)

    def _on_info(self, info: CameraInfo) -> None:
        if min(info.width, info.height, info.k[0], info.k[4]) > 0:
            across, down = info.k[:3] / info.width, info.k[3:6] / info.height
            self._lens = Lens(across[0], down[1], across[2], down[2])
        else:
            self._node.complain(f"{wire.CAMERA_INFO}: it has no size or focal length; calibrate the camera")

    def _on_pose(self, message: PoseWithCovarianceStamped) -> None:
        pose = message.pose.pose
        self._pose = (pose.position.x, pose.position.y, yaw_rad_of(pose))

    def _place(self, point: Vector, frame: str) -> Place:
        if self._frames and (camera := self._frames.on_map(frame)):
            x_m, y_m, z_m = map(float, camera[0].apply(point) + camera[1])
            return Place(point[2], (x_m, y_m), z_m if camera[1][2] >= _LOWEST_CAMERA_M else None)
        return Place(point[2], on_map(point, self._mount, self._pose) if self._pose else None)
