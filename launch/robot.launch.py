"""The robot's nodes, beside a running Nav2, base and camera."""

from pathlib import Path

from launch import LaunchDescription
from robot_agent.nodes.launching import node_actions

CONFIG = Path(__file__).parent.parent / "config"


def generate_launch_description() -> LaunchDescription:
    return LaunchDescription(node_actions(CONFIG / "robot.params.yaml", simulated=False))
