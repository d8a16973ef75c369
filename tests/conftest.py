import os
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("quick", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("quick")


@pytest.fixture(scope="session")
def shared():
    """The folder of test data, scenarios and models that lies beside the checkout."""
    folder = Path(__file__).resolve().parents[2] / "shared"
    if not (folder / "data").is_dir():
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(f"needs the test data in {folder}")
    return folder


@pytest.fixture(scope="session")
def cli():
    """Runs the real program. The ROS tests' environment has no script of its own."""
    script = Path(sys.executable).with_name("robot-agent")
    program = [script] if script.exists() else [sys.executable, "-c", "from robot_agent.cli.main import main; main()"]

    def run(*arguments, stdin="", env=None, cwd=None):
        command = [*program, *map(str, arguments)]
        environment = {**os.environ, **(env or {})}
        return subprocess.run(command, input=stdin, capture_output=True, text=True, env=environment, cwd=cwd)

    return run
