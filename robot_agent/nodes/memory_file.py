"""Where the nodes find the memory file. The agent writes it; hearing and vision read who is enrolled."""

from pathlib import Path

from platformdirs import user_data_path

from robot_agent.nodes.base import BaseNode
from robot_agent.people.enrolment import Roster


def memory_path(parameter: str) -> Path | None:
    """None stands for a throw-away memory."""
    if parameter.lower() == "none":
        return None
    return Path(parameter).expanduser() if parameter else user_data_path("robot_agent") / "memory.db"


def open_roster(node: BaseNode, parameter: str) -> Roster:
    return Roster(memory_path(parameter), lambda problem: node.get_logger().warning(problem))
