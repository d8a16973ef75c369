"""Loads a launch file by its path, as `ros2 launch` does, and prints the nodes that it starts as JSON.

It is run by a Python that has only the standard library and PyYAML. ROS's classes are stood in for by records.
"""

import json
import sys
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import ModuleType, SimpleNamespace

ROS_CLASSES = {
    "launch": "LaunchDescription",
    "launch.actions": "DeclareLaunchArgument GroupAction IncludeLaunchDescription OpaqueFunction Shutdown",
    "launch.conditions": "IfCondition",
    "launch.launch_description_sources": "PythonLaunchDescriptionSource",
    "launch.substitutions": "LaunchConfiguration",
    "launch_ros.actions": "Node SetParameter",
    "launch_ros.parameter_descriptions": "ParameterValue",
}


def add_module(name, **members):
    sys.modules[name] = ModuleType(name)
    vars(sys.modules[name]).update(members)


def record(kind):
    return lambda *positional, **named: {"kind": kind, "positional": positional, **named}


def main(yaml_folder, launch_file, *arguments):
    sys.path.append(yaml_folder)
    for module, kinds in ROS_CLASSES.items():
        add_module(module, **{kind: record(kind) for kind in kinds.split()})
    installed = {"ros_gz_bridge": "", "nav2_bringup": ""}
    add_module("ament_index_python.packages", get_package_share_path=Path, get_packages_with_prefixes=installed.copy)
    loaded = ModuleType("python_launch_file")
    loaded.__file__ = launch_file
    SourceFileLoader(loaded.__name__, launch_file).exec_module(loaded)
    (actions,) = loaded.generate_launch_description()["positional"]
    given = {each["positional"][0]: each["default_value"] for each in actions if "default_value" in each}
    context = SimpleNamespace(launch_configurations=given | dict(each.split(":=") for each in arguments))
    try:
        started = [action for each in actions if "function" in each for action in each["function"](context)]
    except ValueError as error:
        sys.exit(str(error))
    nodes = {each["executable"]: each for each in started if each["kind"] == "Node"}
    for node in nodes.values():
        node["stops_all_on"] = [
            status
            for status in range(4)
            if "on_exit" in node and node["on_exit"](SimpleNamespace(returncode=status), 0)
        ]
    for group in (each for each in started if each["kind"] == "GroupAction"):
        nodes["included"] = group["positional"][0]
    print(json.dumps(nodes, default=str))


if __name__ == "__main__":
    main(*sys.argv[1:])
