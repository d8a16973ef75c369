"""Nav2's action, which is None where `nav2_msgs` is not installed, its error codes, and the docking actions."""

from typing import Literal

try:
    from nav2_msgs.action import NavigateToPose
except ImportError:
    NavigateToPose = None

__all__ = ["DOCKING_ACTIONS", "ERRORS", "NO_PATH_CODE", "DockingKind", "NavigateToPose"]

NO_PATH_CODE = 208
ERRORS = {
    102: "the robot's pose is unknown",
    104: "no way past an obstacle",
    105: "no progress",
    106: "no way past an obstacle",
    202: "the robot's pose is unknown",
    203: "the robot is off the map",
    204: "the goal is off the map",
    205: "the robot stands in an obstacle",
    206: "the goal is occupied",
    NO_PATH_CODE: "no path",
    901: "no such dock; check `dock_id`",
    902: "no such type of dock; check `dock_type`",
    903: "no way to the dock",
    904: "the dock was not seen",
    906: "reached the dock, but is not charging",
}

DockingKind = Literal["none", "nav2", "create3"]
# For each kind: its package, and the type and name of each action.
DOCKING_ACTIONS = {
    "nav2": ("nav2_msgs", {"docking": ("DockRobot", "dock_robot"), "undocking": ("UndockRobot", "undock_robot")}),
    "create3": ("irobot_create_msgs", {"docking": ("Dock", "dock"), "undocking": ("Undock", "undock")}),
}
