"""What the launch files share.

`ros2` runs on the system's Python, so nothing in this folder may need more than the standard library, PyYAML and ROS.
"""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

from launch.actions import DeclareLaunchArgument, OpaqueFunction, Shutdown
from launch_ros.actions import Node
from launch_ros.parameter_descriptions import ParameterValue
from robot_agent_robots import Robot, load_robot

Given = Mapping[str, str]

_HOUSES = ("house", "gazebo")
# Each of these launch arguments sets the parameter of its name, on these nodes.
_ARGUMENTS = {
    "home": (
        ("agent", "dashboard", "hearing", "hri", "smart_home", *_HOUSES),
        "A built-in home's name, or a YAML file",
    ),
    "memory": (("agent", "dashboard", "hearing", "vision"), "The memory file, or none for a throw-away one"),
    "profile": (
        ("agent", "dashboard", "hearing", "speech", "vision"),
        "A built-in profile's name, or a YAML file of settings",
    ),
    "model": (("agent",), "embedded, none, or the URL of an OpenAI-compatible server"),
    "microphone": (("hearing",), "auto, none, or part of a device's name"),
    "loudspeaker": (("speech",), "auto, none, or part of a device's name"),
    "scenario": (
        ("agent", "dashboard", "hearing", "speech", *_HOUSES),
        "A scenario whose home, people and script the house plays",
    ),
    "time_scale": (("house",), "Simulated seconds in a real one"),
    "clock": (("agent",), "auto, synchronised or trusted: when the clock counts as right"),
    "mqtt": (("smart_home",), "The MQTT broker, as mqtt://HOST:PORT"),
    "home_assistant": (("smart_home",), "Home Assistant, as http://HOST:8123"),
    "alert_mqtt": (("smart_home",), "true publishes alerts on the broker"),
    "alert_webhook": (("smart_home",), "A URL to which alerts are posted"),
    "alert_apprise": (("smart_home",), "An Apprise configuration file, or environment"),
    "gazebo": (("gazebo",), "A conda environment that holds Gazebo; by default `gz` is taken from the PATH"),
    "headless": (("gazebo",), "false opens Gazebo's window"),
}
_COMMON = ("home", "memory", "profile", "model", "microphone", "loudspeaker")
_RESPAWN_DELAY_S = 2.0
_BAD_INPUT_STATUS = 2
# A robot in a namespace has its TF there too, as Nav2 arranges it.
_OWN_TF = {"/tf": "tf", "/tf_static": "tf_static"}


def launch_actions(params_file: Path, own_arguments: Sequence[str], start: Callable[[Given], list[Any]]) -> list[Any]:
    """Declare the arguments, and start what `start` makes of them. One that is left empty leaves the file's value."""
    names = (*_COMMON, *own_arguments)
    return [
        *(DeclareLaunchArgument(name, default_value="", description=_ARGUMENTS[name][1]) for name in names),
        DeclareLaunchArgument("namespace", default_value="", description="The namespace of the robot and its nodes"),
        DeclareLaunchArgument(
            "dashboard", default_value="false", choices=["true", "false"], description="Serve the dashboard"
        ),
        DeclareLaunchArgument("params_file", default_value=str(params_file), description="The nodes' ROS parameters"),
        OpaqueFunction(function=lambda context: _with_dashboard(start, context.launch_configurations)),
    ]


def _with_dashboard(start: Callable[[Given], list[Any]], given: Given) -> list[Any]:
    robot = load_robot(given["robot"]) if "robot" in given else None
    return [*start(given), *([node_action("dashboard", given, robot)] if given["dashboard"] == "true" else [])]


def node_action(name: str, given: Given, robot: Robot | None = None) -> Any:
    """An argument overrides the robot's own parameters, which override the parameter file."""
    file, robot = Path(given["params_file"]).expanduser(), robot or Robot()
    if not file.is_file():
        raise ValueError(f"params_file: {file}: no such file; check the path")
    arguments = {key: given[key] for key, (nodes, _) in _ARGUMENTS.items() if name in nodes and given.get(key)}
    own = {**robot.parameters.get(name, {}), **arguments}
    return Node(
        package="robot_agent",
        executable=f"{name}_node",
        namespace=given["namespace"] or None,
        output="screen",
        parameters=[file, *([_as_text(own)] if own else [])],
        remappings=list(((_OWN_TF if given["namespace"] else {}) | robot.remappings).items()),
        # A house that started again would start its day again.
        respawn=name not in _HOUSES,
        respawn_delay=_RESPAWN_DELAY_S,
        on_exit=_stop_all_on_bad_input,
    )


def _as_text(parameters: Mapping[str, Any]) -> dict[str, Any]:
    """Otherwise launch reads each as YAML, and a file called `off` becomes false."""
    return {
        key: ParameterValue(value, value_type=str) if isinstance(value, str) else value
        for key, value in parameters.items()
    }


def _stop_all_on_bad_input(event: Any, _: Any) -> Any:
    return Shutdown(reason="a node was given bad input") if event.returncode == _BAD_INPUT_STATUS else None
