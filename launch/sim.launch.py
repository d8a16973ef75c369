"""The robot's nodes in the simulated house."""

import sys
from pathlib import Path

from launch.actions import DeclareLaunchArgument
from launch.conditions import IfCondition
from launch.substitutions import LaunchConfiguration
from launch_ros.actions import Node

from launch import LaunchDescription

# Launch loads this file by its path, so its neighbours are not yet importable.
sys.path.append(str(Path(__file__).parent))
from robot_agent_launch import Given, launch_actions, node_action
from robot_agent_robots import CONFIG


def start(given: Given) -> list[Node]:
    return [node_action(name, given) for name in ("agent", "hearing", "speech", "vision", "house")]


def generate_launch_description() -> LaunchDescription:
    rviz = Node(
        package="rviz2",
        executable="rviz2",
        arguments=["--display-config", str(CONFIG / "house.rviz")],
        parameters=[{"use_sim_time": True}],
        condition=IfCondition(LaunchConfiguration("rviz")),
    )
    return LaunchDescription(
        [
            DeclareLaunchArgument("rviz", default_value="false", description="Show the house in RViz"),
            *launch_actions(CONFIG / "sim.params.yaml", ("scenario", "time_scale"), start),
            rviz,
        ]
    )
