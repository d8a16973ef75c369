"""The robot's nodes, beside a running Nav2, base and camera."""

import sys
from pathlib import Path
from typing import Any

from launch.actions import DeclareLaunchArgument

from launch import LaunchDescription

# Launch loads this file by its path, so its neighbours are not yet importable.
sys.path.append(str(Path(__file__).parent))
from robot_agent_launch import Given, launch_actions, node_action
from robot_agent_robots import CONFIG, load_robot

_SMART_HOME_ARGUMENTS = ("mqtt", "home_assistant", "alert_mqtt", "alert_webhook", "alert_apprise")


def start(given: Given) -> list[Any]:
    senses = ["speech", *(["hri"] if given["perception"] == "hri" else ["hearing", "vision"])]
    mind = ["agent", *(["smart_home"] if any(given[name] for name in _SMART_HOME_ARGUMENTS) else [])]
    nodes = {"all": mind + senses, "mind": mind, "senses": senses}[given["part"]]
    return [node_action(name, given, load_robot(given["robot"])) for name in nodes]


def generate_launch_description() -> LaunchDescription:
    return LaunchDescription(
        [
            DeclareLaunchArgument(
                "robot", default_value="nav2", description="nav2, turtlebot4, stretch or a YAML file"
            ),
            DeclareLaunchArgument(
                "part", default_value="all", choices=["all", "mind", "senses"], description="What runs on this machine"
            ),
            DeclareLaunchArgument(
                "perception", default_value="own", choices=["own", "hri"], description="Whose ears and eyes to use"
            ),
            *launch_actions(CONFIG / "robot.params.yaml", ("clock", *_SMART_HOME_ARGUMENTS), start),
        ]
    )
