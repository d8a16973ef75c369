"""Starts Gazebo's programs, from the PATH or from a conda environment, and ends them with the node."""

import ctypes
import os
import shutil
import signal
import subprocess
import sys
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any

from robot_agent.errors import InputError

_ACTIVATE = 'for script in "$CONDA_PREFIX"/etc/conda/activate.d/*.sh; do . "$script"; done; exec "$@"'
_SET_PARENT_DEATH_SIGNAL = 1
_LIBC = ctypes.CDLL(None)


class GazeboPrograms:
    def __init__(self, conda_prefix: str, cleanup: ExitStack) -> None:
        self._cleanup, self._environment = cleanup, {"GZ_IP": "127.0.0.1", **os.environ}
        self._opening, self.python = list[str](), sys.executable
        if conda_prefix:
            prefix = Path(conda_prefix).expanduser().resolve()
            for name in ("LD_LIBRARY_PATH", "PYTHONPATH", "GZ_CONFIG_PATH"):
                self._environment.pop(name, None)
            self._environment |= {"CONDA_PREFIX": str(prefix), "PATH": f"{prefix}/bin:{os.environ['PATH']}"}
            self._opening, self.python = ["bash", "-c", _ACTIVATE, "bash"], str(prefix / "bin/python")
        if not shutil.which("gz", path=self._environment["PATH"]):
            raise InputError("parameter gazebo: there is no `gz`; install Gazebo, or name its conda environment here")

    def start(self, *command: str, **pipes: Any) -> "subprocess.Popen[bytes]":
        """Call from the main thread. The program ends even if this process is killed."""
        process = subprocess.Popen(
            [*self._opening, *command],
            env=self._environment,
            start_new_session=True,
            preexec_fn=lambda: _LIBC.prctl(_SET_PARENT_DEATH_SIGNAL, signal.SIGTERM),
            **pipes,
        )
        self._cleanup.callback(_end, process)
        return process

    def output_of(self, *command: str) -> str:
        return subprocess.run([*self._opening, *command], env=self._environment, capture_output=True, text=True).stdout


def _end(process: "subprocess.Popen[bytes]") -> None:
    with suppress(ProcessLookupError):
        os.killpg(process.pid, signal.SIGKILL)
    process.wait()
