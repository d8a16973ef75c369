"""The `setup` command."""

import io
import os
import shlex
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from robot_agent.cli.output import printable
from robot_agent.errors import InputError
from robot_agent.messages import Body

if TYPE_CHECKING:
    from robot_agent.cli.setup_answers import Owner
    from robot_agent.installation.service import Service

app = typer.Typer()

_HOME, _PROFILE, _ENVIRONMENT, _UNIT = "home.yaml", "profile.yaml", "robot_agent.env", "robot_agent.service"
_ALERTS_QUESTION = "Where do alerts go? (a webhook's URL, Apprise URLs such as ntfy://HOST/TOPIC, or nowhere)"


@app.command()
def setup(
    map_file: Annotated[str | None, typer.Option("--map", metavar="MAP.yaml", help="The map that Nav2 saved.")] = None,
    robot: Annotated[str | None, typer.Option(help="nav2, turtlebot4, stretch or a YAML file.")] = None,
    residents: Annotated[
        list[str] | None, typer.Option("--resident", help="Someone who lives here. Repeat it.")
    ] = None,
    carers: Annotated[list[str] | None, typer.Option("--carer", help="Someone who looks after them.")] = None,
    alerts: Annotated[
        list[str] | None, typer.Option("--alert", help="A webhook's URL, or an Apprise URL or file.")
    ] = None,
    rooms: Annotated[list[str] | None, typer.Option("--room", help="The name of room 1, then of room 2.")] = None,
    private: Annotated[list[str] | None, typer.Option(metavar="ROOM", help="A room that it knocks at.")] = None,
    bedrooms: Annotated[
        list[str] | None, typer.Option("--bedroom", metavar="ROOM", help="One that is slept in.")
    ] = None,
    name: Annotated[str | None, typer.Option(help="The robot's name.")] = None,
    llm: Annotated[str | None, typer.Option(help="embedded, none, or the URL of an OpenAI-compatible server.")] = None,
    microphone: Annotated[str | None, typer.Option(help="auto, none, or part of a device's name.")] = None,
    loudspeaker: Annotated[str | None, typer.Option(help="auto, none, or part of a device's name.")] = None,
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Where the files go, if not ~/.config/robot_agent.")
    ] = None,
    no_input: Annotated[bool, typer.Option("--no-input", help="Ask nothing, even on a terminal.")] = False,
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace files that differ, keeping a copy.")] = False,
) -> None:
    """From a saved map to a running robot: write its home, profile, environment and systemd unit, and check them."""
    from platformdirs import user_config_path

    from robot_agent.cli import setup_trials
    from robot_agent.cli.setup_answers import HomeAnswers, Owner, described_home, route_alerts
    from robot_agent.installation.service import read_service, unit_text
    from robot_agent.language.choice import check_choice
    from robot_agent.profile import load_profile
    from robot_agent.robots import load_robot

    folder = (out or user_config_path("robot_agent")).expanduser().resolve()
    if not str(folder).isprintable() or "\\" in str(folder):
        raise InputError("--out: systemd cannot name that folder; choose a plainer name")
    owner = Owner(is_there=not no_input and bool(sys.stdin and sys.stdin.isatty()))
    is_new = not (folder / _ENVIRONMENT).exists()
    if robot or is_new:
        robot = owner.says(
            robot or None, "Which robot? (nav2, turtlebot4, stretch or a YAML file)", _checked_robot, "nav2"
        )
    service = _service(folder, robot)
    chosen = {"model": llm and check_choice(llm), "microphone": microphone, "loudspeaker": loudspeaker}
    service.arguments |= {argument: value for argument, value in chosen.items() if value}
    radius_m = float(
        str(load_robot(service.arguments["robot"]).parameters.get("agent", {}).get("radius_m", Body.radius_m))
    )
    answers = HomeAnswers(map_file, rooms, private, bedrooms, residents, carers)
    texts = {_HOME: described_home(folder / _HOME, answers, radius_m, owner), _PROFILE: _profile(folder, name)}
    if alerts:
        route_alerts(service, alerts)
    elif is_new:
        owner.says(None, _ALERTS_QUESTION, lambda typed: route_alerts(service, typed.split()), "nowhere")
    texts |= {_ENVIRONMENT: service.environment_text(), _UNIT: unit_text(folder / _ENVIRONMENT)}

    written = [file for file, text in texts.items() if _write(folder / file, text, owner, overwrite)]
    service = read_service(folder / _ENVIRONMENT)
    people = _show_home(folder / _HOME, is_written=_HOME in written)
    print(printable(setup_trials.try_sound(service, load_profile(str(folder / _PROFILE)))))
    if owner.is_there:
        setup_trials.offer_to_enrol(service, people)
    print("\nThe doctor finds:")
    _say_what_is_left(folder, service, is_well=setup_trials.run_doctor(service))


def _checked_robot(typed: str) -> str:
    from robot_agent.robots import load_robot

    load_robot(typed)
    file = Path(typed).expanduser()
    return str(file.resolve()) if file.is_file() else typed


def _service(folder: Path, robot: str | None) -> "Service":
    """That of an earlier run, with this shell's settings over it."""
    from robot_agent.installation.network import closing_variables, exposure
    from robot_agent.installation.service import Service, carried_variables, read_service
    from robot_agent.robots import load_robot

    is_new = not (folder / _ENVIRONMENT).exists()
    service = Service() if is_new else read_service(folder / _ENVIRONMENT)
    service.variables |= carried_variables(os.environ)
    sourced = os.environ.get("COLCON_PREFIX_PATH", "").split(os.pathsep)[0]
    service.workspace = service.workspace or str(Path(sourced or Path.home() / "ws/install", "setup.bash"))
    service.arguments = {
        "home": str(folder / _HOME),
        "profile": str(folder / _PROFILE),
        "robot": "nav2",
    } | service.arguments
    if robot:
        service.arguments["robot"] = robot
    # A Create 3 is a second machine, and other settings of the middleware suggest one.
    has_peers = load_robot(service.arguments["robot"]).parameters.get("agent", {}).get("docking") == "create3" or any(
        name.startswith(("ROS_STATIC", "ROS_DISCOVERY", "FAST", "CYCLONE")) for name in service.variables
    )
    if is_new and not has_peers and not exposure(os.environ)[0]:
        service.variables |= closing_variables(os.environ)
    return service


def _profile(folder: Path, name: str | None) -> str:
    from robot_agent.config import MAX_YAML_BYTES, read_text, shipped
    from robot_agent.installation.files import with_values
    from robot_agent.mind.settings import MAX_ROBOT_NAME_CHARS
    from robot_agent.people.enrolment import checked_name
    from robot_agent.profile import load_profile

    file = folder / _PROFILE if (folder / _PROFILE).exists() else shipped("config/profiles/default.yaml")
    load_profile(str(file))
    if name and len(name := checked_name(name)) > MAX_ROBOT_NAME_CHARS:
        raise InputError(f"--name: longer than the limit of {MAX_ROBOT_NAME_CHARS} characters; shorten it")
    return with_values(read_text(file, MAX_YAML_BYTES), {"persona": {"name": name}} if name else {})


def _write(path: Path, text: str, owner: "Owner", overwrite: bool) -> bool:
    from robot_agent.config import MAX_YAML_BYTES, read_text
    from robot_agent.installation.files import save

    if path.exists() and read_text(path, MAX_YAML_BYTES) == text:
        print(printable(f"{path} needs no change."))
        return False
    question = printable(f"{path} would change. Replace it, and keep a copy?")
    if os.path.lexists(path) and not (overwrite or (owner.is_there and typer.confirm(question))):
        print(printable(f"{path} is kept as it was. --overwrite replaces it."))
        return False
    earlier = save(path, text.encode(errors="surrogateescape"), is_secret=path.name == _ENVIRONMENT)
    print(printable(f"Wrote {path}." + (f" The last one is now {earlier.name}." if earlier else "")))
    return True


def _show_home(file: Path, *, is_written: bool) -> list[str]:
    """Returns its people."""
    from robot_agent.home.drawing import draw_home
    from robot_agent.home.layout import load_home
    from robot_agent.installation.files import save

    home = load_home(str(file))
    if is_written:
        draw_home(home).save(png := io.BytesIO(), "PNG")
        save(picture := file.with_suffix(".rooms.png"), png.getvalue())
        print(printable(f"Rooms: {', '.join(home.rooms)}. See {picture}, and correct the dock's place if need be."))
    return list(home.residents)


def _say_what_is_left(folder: Path, service: "Service", *, is_well: bool) -> None:
    from robot_agent.installation.network import closing_variables

    steps = [] if is_well else ["Cure what failed, and run `robot-agent setup` again: it keeps your answers."]
    for variable, value in closing_variables(os.environ).items():
        if service.variables.get(variable) == value != os.environ.get(variable):
            steps.append(
                f"The service keeps its topics on this machine. Set {variable}={value} for Nav2 and drivers too."
            )
    if not Path(service.workspace).is_file():
        steps.append(f"{service.workspace} is missing. Build the workspace, or correct that in {_ENVIRONMENT}.")
    if not any(argument.startswith("alert_") for argument in service.arguments):
        steps.append("Alerts go nowhere, so a call for help reaches nobody outside. Name a place with --alert.")
    steps += [
        "To teach it a face or voice later, use `robot-agent people enrol`. To start it, now and at each boot:",
        f'  sudo loginctl enable-linger "$USER" && systemctl --user enable --now {shlex.quote(str(folder / _UNIT))}',
    ]
    print(printable("\n".join(["", *steps])))
