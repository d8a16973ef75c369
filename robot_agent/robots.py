"""What fits the nodes to one kind of robot."""

from pydantic import Field

from robot_agent.config import Settings, find_yaml, load_yaml


class Robot(Settings):
    """`parameters` are by node, which converts them from text. `remappings` go from our topics to the robot's."""

    parameters: dict[str, dict[str, str | list[float]]] = Field(default_factory=dict)
    remappings: dict[str, str] = Field(default_factory=dict)


def load_robot(name_or_path: str) -> Robot:
    return load_yaml(find_yaml("robot", name_or_path, "config/robots"), Robot)
