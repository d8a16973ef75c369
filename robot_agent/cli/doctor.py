"""The `doctor` command."""

import importlib.util
import os
import shutil
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Annotated, Any

import typer

from robot_agent.cli.models import OPTIONAL_PARTS, model_parts
from robot_agent.cli.output import JsonOption, LlmOption, ProfileOption, emit
from robot_agent.errors import InputError, ModelUnavailableError
from robot_agent.messages import Body

app = typer.Typer()

_LISTEN_S = 2.0
_LEAST_FREE_BYTES = 200_000_000
_ROS_CHECKS = ("camera", "qos", "tf", "stamps", "nav2")


@app.command()
def doctor(
    home: Annotated[str | None, typer.Option(help="Your home's YAML file.")] = None,
    memory: Annotated[str, typer.Option(metavar="DB", help="The memory file, if not the robot's usual one.")] = "",
    robot: Annotated[str, typer.Option(help="nav2, turtlebot4, stretch or a YAML file.")] = "nav2",
    namespace: Annotated[str, typer.Option(help="The robot's ROS namespace.")] = "",
    microphone: Annotated[str, typer.Option(help="auto, or part of a device's name.")] = "auto",
    loudspeaker: Annotated[str, typer.Option(help="auto, or part of a device's name.")] = "auto",
    test_alert: Annotated[bool, typer.Option("--test-alert", help="Send an alert that is marked as a test.")] = False,
    alert_apprise: Annotated[str, typer.Option(help="Send it through this Apprise file, or `environment`.")] = "",
    alert_webhook: Annotated[str, typer.Option(metavar="URL", help="Send it to this webhook.")] = "",
    profile: ProfileOption = "default",
    llm: LlmOption = "embedded",
    as_json: JsonOption = False,
) -> None:
    """Check this machine and the robot, and name the cure for each failure. It fetches nothing and moves nothing."""
    os.environ |= {"HF_HUB_OFFLINE": "1", "PIP_NO_INDEX": "1"}
    from robot_agent.cli.trial_alert import named_channels, trial_findings
    from robot_agent.installation.network import exposure
    from robot_agent.profile import load_profile
    from robot_agent.robots import load_robot
    from robot_agent.store.location import given_or_usual

    if (alert_apprise or alert_webhook) and not test_alert:
        raise InputError("--alert-apprise and --alert-webhook say where a test alert goes; add --test-alert")
    channels = named_channels(alert_apprise, alert_webhook)
    settings, wiring = load_profile(profile), load_robot(robot)
    agent = wiring.parameters.get("agent", {})
    file = given_or_usual(memory)
    checks: dict[str, Callable[[], str]] = {
        "models": partial(_models, model_parts(settings, llm)),
        "microphone": partial(_microphone, microphone, settings.hearing.channel),
        "loudspeaker": partial(_loudspeaker, loudspeaker),
        "home": partial(_home, home, float(str(agent.get("radius_m", Body.radius_m)))),
        "memory": partial(_memory, file),
        "clock": partial(_clock, file),
    }

    def findings() -> Iterator[tuple[str, bool, str]]:
        for name, check in checks.items():
            try:
                yield name, True, check()
            except InputError as error:
                yield name, False, str(error)
        if importlib.util.find_spec("rclpy") is None:
            yield from ((name, False, "ROS 2 is not sourced; source its setup.bash") for name in _ROS_CHECKS)
        else:
            from robot_agent.nodes.checkup import robot_findings

            yield from robot_findings(namespace, wiring.remappings, agent)
        if test_alert:
            yield from trial_findings(channels, namespace, wiring.remappings)

    all_pass = True
    for name, ok, detail in findings():
        all_pass &= ok
        emit(as_json, {"check": name, "ok": ok, "detail": detail}, f"{'ok  ' if ok else 'FAIL'}  {name}: {detail}")
    # A robot that spans machines may have to stay open, so this fails nothing.
    is_closed, detail = exposure(os.environ)
    result = {"check": "topics", "ok": True, "warning": not is_closed, "detail": detail}
    emit(as_json, result, f"{'ok  ' if is_closed else 'WARN'}  topics: {detail}")
    raise typer.Exit(0 if all_pass else 1)


def _models(parts: dict[str, Callable[[], object]]) -> str:
    missing = []
    for part, prepare in parts.items():
        try:
            prepare()
        except ModelUnavailableError:
            missing.append(part)
    if needed := [part for part in missing if part not in OPTIONAL_PARTS]:
        raise InputError(f"missing or damaged for {', '.join(needed)}; run `robot-agent models fetch`")
    return f"ready, but {' and '.join(missing)} cannot be recognised" if missing else "ready"


def _microphone(name: str, channel: int | str) -> str:
    from robot_agent.nodes.audio.devices import open_microphone

    sounds: list[bool] = []
    opener = partial(open_microphone, name, channel, take=lambda block: sounds.append(bool(block.any())))
    with closing(_opened(opener)) as stream:
        stream.start()
        give_up_s = time.monotonic() + _LISTEN_S
        while not any(sounds):
            if time.monotonic() > give_up_s:
                raise InputError("it gives only silence; unmute it, or name another")
            time.sleep(0.05)
        return f"{stream.samplerate:,.0f} Hz"


def _loudspeaker(name: str) -> str:
    from robot_agent.nodes.audio.devices import open_loudspeaker

    with closing(_opened(partial(open_loudspeaker, name))) as stream:
        return f"{stream.samplerate:,.0f} Hz"


def _opened(opener: Callable[[Callable[[str], None]], Any]) -> Any:
    problems = ["name a device, or auto"]
    if not (stream := opener(problems.append)):
        raise InputError(f"none can be opened; {problems[-1].split('; ')[-1]}")
    return stream


def _home(name_or_path: str | None, radius_m: float) -> str:
    from robot_agent.home.paths import unreachable_rooms
    from robot_agent.simulation.loading import load_simulated_home

    if name_or_path is None:
        raise InputError("none is named; give --home, or make one with `robot-agent home init MAP.yaml`")
    home = load_simulated_home(name_or_path)
    if cut_off := unreachable_rooms(home, radius_m):
        raise InputError(f"the robot cannot reach the {cut_off[0]} from its dock; move that room's `place`")
    if not home.residents:
        raise InputError("nobody lives there, so everyone is a guest; list them under `residents`")
    return f"{len(home.rooms)} rooms, all within reach"


def _memory(file: Path) -> str:
    from robot_agent.store.database import Store

    folder = next(each for each in file.absolute().parents if each.exists())
    if not os.access(folder, os.W_OK) or (file.exists() and not file.stat().st_mode & 0o200):
        raise InputError(f"{file} or its folder is read-only; make both writable")
    if shutil.disk_usage(folder).free < _LEAST_FREE_BYTES:
        raise InputError(f"the disk of {folder} is nearly full; free some space")
    if not file.exists():
        return f"{file} will be made when the robot starts"
    with closing(Store(file, create=False, read_only=True)) as store:
        store.check()
        return f"{file} is sound, with {store.query('SELECT count(*) FROM records')[0][0]:,} memories"


def _clock(memory: Path) -> str:
    from robot_agent.memory.stream import CLOCK_BEHIND
    from robot_agent.system_clock import is_synchronised

    now = datetime.now()
    if memory.exists() and datetime.fromtimestamp(memory.stat().st_mtime) > now + CLOCK_BEHIND:
        raise InputError(f"it shows {now:%Y-%m-%d %H:%M}, before the memory was last written; set it, or run chrony")
    return f"{now:%Y-%m-%d %H:%M}, " + ("from a time server" if is_synchronised() else "but no time server has set it")
