"""Stands in for `ros_gz_bridge`, on the same ROS topics."""

import array
import math
import pickle
import subprocess
from contextlib import suppress
from pathlib import Path
from typing import Any

from builtin_interfaces.msg import Time
from geometry_msgs.msg import Twist
from nav_msgs.msg import Odometry
from rosgraph_msgs.msg import Clock
from sensor_msgs.msg import CameraInfo, Image, LaserScan
from std_msgs.msg import Header

from robot_agent.errors import InputError
from robot_agent.nodes import wire
from robot_agent.nodes.base import BaseNode
from robot_agent.nodes.sim.gazebo_processes import GazeboPrograms
from robot_agent.simulation.gazebo_world import IMAGE_SIZE_PX, VIEW_RAD


class Bridge:
    def __init__(self, node: BaseNode, programs: GazeboPrograms) -> None:
        self._node = node
        topics = {"/clock": Clock, wire.ODOMETRY: Odometry, wire.SCAN: LaserScan, wire.CAMERA_INFO: CameraInfo}
        topics |= {wire.IMAGE: Image, wire.DEPTH: Image}
        self._topics = {topic: node.create_publisher(kind, topic, 2) for topic, kind in topics.items()}
        script = str(Path(__file__).with_name("gazebo_pipe.py"))
        # -I keeps this folder, whose modules have common names, off that Python's path.
        pipe = programs.start(programs.python, "-I", script, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self._from_gazebo: Any = pipe.stdout
        self._to_gazebo: Any = pipe.stdin
        node.create_subscription(Twist, wire.VELOCITY, self._on_velocity, 1)
        node.in_background(self._pass_on)

    def _on_velocity(self, twist: Twist) -> None:
        with suppress(BrokenPipeError):
            self._to_gazebo.write(f"{twist.linear.x} {twist.angular.z}\n".encode())
            self._to_gazebo.flush()

    def _pass_on(self) -> None:
        try:
            kind, seconds, nanoseconds, content = pickle.load(self._from_gazebo)
        except (EOFError, pickle.UnpicklingError):
            raise InputError("Gazebo's Python bindings did not start; install them, or ros_gz_bridge") from None
        header = Header(stamp=Time(sec=seconds, nanosec=nanoseconds), frame_id="base_link")
        if kind == "odometry":
            self._topics["/clock"].publish(Clock(clock=header.stamp))
            self._topics[wire.ODOMETRY].publish(_odometry(header, content))
        elif kind == "scan":
            names = ("angle_min", "angle_max", "angle_increment", "range_min", "range_max")
            self._topics[wire.SCAN].publish(
                LaserScan(header=header, ranges=content[1], **dict(zip(names, content[0], strict=True)))
            )
        elif kind == "bump":
            self._node.complain("the robot has touched something")
        else:
            self._publish_image(header, content, is_depth=kind == "depth")

    def _publish_image(self, header: Header, pixels: bytes, *, is_depth: bool) -> None:
        (width, height), header.frame_id = IMAGE_SIZE_PX, "camera"
        size = {"header": header, "width": width, "height": height}
        image = Image(encoding="32FC1" if is_depth else "rgb8", step=len(pixels) // height, **size)
        image.data = array.array("B", pixels)
        self._topics[wire.DEPTH if is_depth else wire.IMAGE].publish(image)
        if not is_depth:
            focal_px = width / 2 / math.tan(VIEW_RAD / 2)
            lens = [focal_px, 0.0, width / 2, 0.0, focal_px, height / 2, 0.0, 0.0, 1.0]
            self._topics[wire.CAMERA_INFO].publish(CameraInfo(k=lens, **size))


def _odometry(header: Header, content: tuple[float, ...]) -> Odometry:
    message = Odometry(header=Header(stamp=header.stamp, frame_id="odom"), child_frame_id="base_link")
    place, turn, twist = message.pose.pose.position, message.pose.pose.orientation, message.twist.twist
    place.x, place.y, turn.z, turn.w, twist.linear.x, twist.angular.z = content
    return message
