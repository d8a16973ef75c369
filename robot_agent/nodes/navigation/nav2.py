"""Nav2's action, which is None where `nav2_msgs` is not installed, and its error codes."""

try:
    from nav2_msgs.action import NavigateToPose
except ImportError:
    NavigateToPose = None

__all__ = ["ERRORS", "NO_PATH_CODE", "NavigateToPose"]

NO_PATH_CODE = 208
ERRORS = {105: "no progress", 206: "the goal is occupied", NO_PATH_CODE: "no path"}
