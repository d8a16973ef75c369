"""Where the nodes find the memory file. The agent writes it; hearing and vision read who is enrolled."""

from contextlib import ExitStack, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from robot_agent.errors import InputError
from robot_agent.nodes.base import BaseNode
from robot_agent.people.enrolment import Roster
from robot_agent.store.location import given_or_usual

# An agent that is being restarted may take a moment to let go.
_HANDOVER_S = 5.0


def memory_path(parameter: str) -> Path | None:
    """None stands for a throw-away memory."""
    return None if parameter.lower() == "none" else given_or_usual(parameter)


def claim_memory(path: Path, cleanup: ExitStack) -> None:
    """Two robots on one file would share their confidences. Why a file cannot be written is for the store to say."""
    with suppress(OSError):
        try:
            cleanup.enter_context(FileLock(f"{path.resolve()}.lock", timeout=_HANDOVER_S, mode=0o600))
        except Timeout:
            raise InputError(f"{path}: another robot's agent uses it; give each robot a `memory` of its own") from None


def open_roster(node: BaseNode, parameter: str) -> Roster:
    return Roster(memory_path(parameter), lambda problem: node.get_logger().warning(problem))
