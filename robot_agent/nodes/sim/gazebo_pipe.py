"""Gazebo's topics on standard output, and wheel speeds from standard input.

This file is run by Gazebo's own Python, whose libraries need not agree with those of ROS. It imports nothing of ours.
"""

import importlib
import os
import pickle
import sys
import threading
from typing import Any


def _binding(name: str, harmonic_version: int, inner: str = "") -> Any:
    try:
        return importlib.import_module(f"gz.{name}{inner}")
    except ImportError:
        return importlib.import_module(f"gz.{name}{harmonic_version}{inner}")


def _message_type(file: str, name: str) -> Any:
    return getattr(_binding("msgs", 10, f".{file}_pb2"), name)


def main() -> None:
    # Gazebo's libraries print too, and that must not reach the pipe.
    output, lock = os.fdopen(os.dup(1), "wb"), threading.Lock()
    os.dup2(2, 1)

    def send(kind: str, message: Any, content: Any) -> None:
        with lock:
            pickle.dump((kind, message.header.stamp.sec, message.header.stamp.nsec, content), output, protocol=4)
            output.flush()

    def on_odometry(message: Any) -> None:
        place, turn, twist = message.pose.position, message.pose.orientation, message.twist
        send("odometry", message, (place.x, place.y, turn.z, turn.w, twist.linear.x, twist.angular.z))

    def on_contacts(message: Any) -> None:
        if message.contact:
            send("bump", message, None)

    def on_scan(message: Any) -> None:
        limits = (message.angle_min, message.angle_max, message.angle_step, message.range_min, message.range_max)
        send("scan", message, (limits, list(message.ranges)))

    node, image, twist = (
        _binding("transport", 13).Node(),
        _message_type("image", "Image"),
        _message_type("twist", "Twist"),
    )
    node.subscribe(_message_type("odometry", "Odometry"), "/odom", on_odometry)
    node.subscribe(_message_type("laserscan", "LaserScan"), "/scan", on_scan)
    node.subscribe(
        _message_type("contacts", "Contacts"),
        "/bumper",
        on_contacts,
    )
    node.subscribe(image, "/camera/image", lambda message: send("image", message, message.data))
    node.subscribe(image, "/camera/depth_image", lambda message: send("depth", message, message.data))
    wheels = node.advertise("/cmd_vel", twist)
    for line in sys.stdin:
        command = twist()
        command.linear.x, command.angular.z = map(float, line.split())
        wheels.publish(command)
    os._exit(0)  # The bindings can hang as they shut down.


if __name__ == "__main__":
    main()
