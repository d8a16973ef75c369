"""What the launch files share."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from launch.actions import DeclareLaunchArgument, OpaqueFunction, Shutdown
from launch_ros.actions import Node
from launch_ros.parameter_descriptions import ParameterValue

from robot_agent.errors import InputError
from robot_agent.nodes.main import BAD_INPUT_STATUS

# Each launch argument sets the parameter of its name, on these nodes.
_ARGUMENTS = {
    "home": (("agent", "hearing", "house"), "A built-in home's name, or a YAML file"),
    "memory": (("agent", "hearing", "vision"), "The memory file, or none for a throw-away one"),
    "profile": (("agent", "hearing", "speech", "vision"), "A built-in profile's name, or a YAML file of settings"),
    "model": (("agent",), "embedded, none, or the URL of an OpenAI-compatible server"),
    "microphone": (("hearing",), "auto, none, or part of a device's name"),
    "loudspeaker": (("speech",), "auto, none, or part of a device's name"),
    "scenario": (("agent", "hearing", "house"), "A scenario whose home, people and script the house plays"),
    "time_scale": (("house",), "Simulated seconds in a real one"),
}
_SIMULATION_ONLY = ("scenario", "time_scale")


def node_actions(params_file: Path, *, simulated: bool) -> list[Any]:
    """Declare the arguments and start the nodes. An argument that is left empty leaves the file's value alone."""
    names = [name for name in _ARGUMENTS if simulated or name not in _SIMULATION_ONLY]
    nodes = ["agent", "hearing", "speech", "vision", *(["house"] if simulated else [])]

    def start(context: Any) -> list[Any]:
        given = context.launch_configurations
        file = Path(given["params_file"]).expanduser()
        if not file.is_file():
            raise InputError(f"params_file: {file}: no such file; check the path")
        return [_node(node, file, {name: given[name] for name in names if given[name]}) for node in nodes]

    return [
        *(DeclareLaunchArgument(name, default_value="", description=_ARGUMENTS[name][1]) for name in names),
        DeclareLaunchArgument("params_file", default_value=str(params_file), description="The nodes' ROS parameters"),
        OpaqueFunction(function=start),
    ]


def _node(name: str, params_file: Path, arguments: Mapping[str, str]) -> Any:
    own = {key: ParameterValue(value, value_type=str) for key, value in arguments.items() if name in _ARGUMENTS[key][0]}
    return Node(
        package="robot_agent",
        executable=f"{name}_node",
        output="screen",
        parameters=[params_file, *([own] if own else [])],
        on_exit=_stop_all_on_bad_input,
    )


def _stop_all_on_bad_input(event: Any, _: Any) -> Any:
    return Shutdown(reason="a node was given bad input") if event.returncode == BAD_INPUT_STATUS else None
