"""Where a robot keeps its memory file."""

from pathlib import Path

from platformdirs import user_data_path


def given_or_usual(path: str) -> Path:
    return Path(path).expanduser() if path else user_data_path("robot_agent") / "memory.db"
