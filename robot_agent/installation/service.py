"""The systemd unit, and the environment file that gives it what a shell would take from `.bashrc`."""

import glob
import shlex
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from robot_agent.config import read_text
from robot_agent.errors import InputError

_MAX_BYTES = 100_000
_WORKSPACE, _ARGUMENTS = "WORKSPACE_SETUP", "LAUNCH_ARGUMENTS"
_CARRIED = ("ROS_", "RMW_", "FASTRTPS_", "FASTDDS_", "CYCLONEDDS_", "ZENOH_", "ROBOT_AGENT_", "HF_HOME", "HF_HUB_CACHE")
_CARRIED_FOLDERS = ("XDG_CACHE_HOME", "XDG_DATA_HOME")
_PATHS = ("ROBOT_AGENT_MODELS", "ROS_SECURITY_KEYSTORE")
_SET_BY_SOURCING = ("ROS_DISTRO", "ROS_VERSION", "ROS_PYTHON_VERSION")


@dataclass
class Service:
    """`arguments` are those of robot.launch.py, and `workspace` is the setup.bash to source before it."""

    workspace: str = ""
    arguments: dict[str, str] = field(default_factory=dict)
    variables: dict[str, str] = field(default_factory=dict)

    def environment_text(self) -> str:
        words = " ".join(_quoted(f"{name}:={value}") for name, value in self.arguments.items())
        values = {_WORKSPACE: self.workspace, _ARGUMENTS: words, **dict(sorted(self.variables.items()))}
        lines = [f"{name}={shlex.quote(value)}\n" for name, value in values.items()]
        return "".join(["# What robot_agent.service starts with. After a change, restart the service.\n", *lines])


def carried_variables(environment: Mapping[str, str]) -> dict[str, str]:
    """The domain, the middleware, the security settings, and our own keys and folders."""
    wanted = (name for name in environment if name.startswith(_CARRIED) or name in _CARRIED_FOLDERS)
    carried = {name: environment[name] for name in wanted if name not in _SET_BY_SOURCING}
    # The service starts in another folder.
    return carried | {name: str(Path(carried[name]).resolve()) for name in _PATHS if carried.get(name)}


def read_service(environment_file: Path) -> Service:
    try:
        lines = shlex.split(read_text(environment_file, _MAX_BYTES), comments=True)
        values = dict(line.split("=", 1) for line in lines)
        arguments = dict(word.split(":=", 1) for word in shlex.split(values.pop(_ARGUMENTS, "")))
    except ValueError:
        raise InputError(f"{environment_file}: each line should be NAME='value'; check its quotes") from None
    return Service(values.pop(_WORKSPACE, ""), arguments, values)


def unit_text(environment_file: Path) -> str:
    """It is a user's service, so that it reaches that user's sound server."""
    start = f'source "$${_WORKSPACE}" && exec ros2 launch robot_agent robot.launch.py "$$@"'
    lines = [
        "[Unit]",
        "Description=robot_agent, the home robot's mind",
        "After=pipewire-pulse.service pulseaudio.service",
        "",
        "[Service]",
        f"EnvironmentFile={glob.escape(str(environment_file)).replace('%', '%%')}",
        f"ExecStart=/bin/bash -c '{start}' robot_agent ${_ARGUMENTS}",
        "KillSignal=SIGINT",
        "Restart=always",
        "RestartSec=10",
        "",
        "[Install]",
        "WantedBy=default.target",
    ]
    return "\n".join(lines) + "\n"


def _quoted(word: str) -> str:
    """In double quotes, which systemd and `shlex` both unescape."""
    return word if shlex.quote(word) == word else '"{}"'.format(word.replace("\\", "\\\\").replace('"', '\\"'))
