import os
import pty
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from robot_agent.home.layout import load_home
from robot_agent.installation.service import Service, read_service
from robot_agent.profile import load_profile

QUIET = ("--llm", "none", "--microphone", "none", "--loudspeaker", "none")
SHELL = {"ROS_DISTRO": "humble", "ROS_DOMAIN_ID": "7", "RMW_IMPLEMENTATION": "rmw_cyclonedds_cpp", "EDITOR": "vi"}


@pytest.fixture
def saved_map(shared):
    return shared / "data/maps/ipa_apartment/map.yaml"


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "Zoë's 100% [own] robot"


@pytest.fixture
def setup(cli, folder, tmp_path):
    return lambda *flags: cli("setup", "--out", folder, *QUIET, *flags, env=SHELL | {"XDG_DATA_HOME": str(tmp_path)})


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


def test_from_a_map_to_files_that_run_and_a_second_run_loses_nothing(cli, setup, saved_map, folder, receiver):
    ntfy = receiver()
    people = ("--resident", "Zoë O'Neil", "--resident", "No", "--carer", "Ben", "--name", "Dot")
    rooms = ("--room", "Living Room, loo: upstairs", "--private", "LOO: upstairs")
    flags = ("--map", saved_map, "--robot", "stretch", *people, *rooms, "--alert", ntfy.ntfy_url)
    result = setup(*flags)
    assert result.returncode == 0, result.stderr
    assert "ok    home: " in result.stdout and "ok    topics: kept on this machine" in result.stdout
    assert "sesame" not in result.stdout and not ntfy.posts
    home = load_home(str(folder / "home.yaml"))
    assert home.residents == {"Zoë O'Neil": "resident", "No": "resident", "Ben": "carer"}
    assert [room.private for room in home.rooms.values()][:2] == [False, True]
    assert load_profile(str(folder / "profile.yaml")).persona.name == "Dot"
    service = read_service(folder / "robot_agent.env")
    assert (service.arguments["robot"], service.arguments["alert_apprise"]) == ("stretch", "environment")
    assert (service.variables["ROS_DOMAIN_ID"], service.variables["ROS_LOCALHOST_ONLY"]) == ("7", "1")
    assert not {"ROS_DISTRO", "EDITOR"} & set(service.variables)
    assert (folder / "robot_agent.env").stat().st_mode & 0o077 == 0
    verified = subprocess.run(["systemd-analyze", "verify", "robot_agent.service"], cwd=folder, capture_output=True)
    assert (verified.returncode, verified.stderr) == (0, b"")
    script = "script: [{at: '09:01', who: 'No', tell: 'Go to the living room.'}]"
    (day := folder.with_name("day.yaml")).write_text(
        f'home: "{folder}/home.yaml"\nstart: 2027-03-01 09:00\nuntil: 09:05\npeople: {{"No": room 3}}\n{script}\n'
    )
    played = cli("sim", day, "--llm", "none", "--profile", folder / "profile.yaml")
    assert (played.returncode, "Dot" in played.stdout) == (0, True)

    with (folder / "home.yaml").open("a") as file:
        file.write("# The owner's note.\n")
    before = contents(folder)
    assert [setup(*again).stdout.count("needs no change") for again in (flags, ())] == [4, 4]
    assert setup("--resident", "Cy", "--robot", "nav2").stdout.count("is kept as it was") == 2
    assert contents(folder) == before
    setup("--resident", "Cy", "--overwrite")
    after = contents(folder)
    assert after["home.yaml.old"] == before["home.yaml"] and b"The owner's note" in after["home.yaml"]
    assert load_home(str(folder / "home.yaml")).residents == home.residents | {"Cy": "resident"}


@pytest.mark.parametrize(
    ("flags", "problem"),
    [
        (["--robot", "roomba"], "no such robot"),
        (["--resident", "!!"], "not a name"),
        (["--room", "hall,Hall"], "the same name"),
        (["--private", "bathroom"], "unknown room 'bathroom'"),
        (["--alert", "pigeon://sesame"], "--alert: "),
        (["--map", "absent.yaml"], "no such file"),
    ],
)
def test_a_bad_answer_writes_nothing(setup, saved_map, folder, flags, problem):
    result = setup("--map", saved_map, *flags)
    assert (result.returncode, folder.exists()) == (2, False)
    assert problem in result.stderr and "sesame" not in result.stderr


@pytest.mark.slow
def test_on_a_terminal_it_asks_and_asks_again_after_a_slip(saved_map, folder, tmp_path):
    ours, theirs = pty.openpty()
    answers = ["turtle", "turtlebot4", "no.yaml", saved_map, "den, den", "kitchen, , bedroom", "", "bedrom", "bedroom"]
    answers += ["Ada, Ben", "Cy", "nothing://here", "", "n", "n", "n"]
    os.write(ours, "".join(f"{answer}\n" for answer in answers).encode())
    command = [sys.executable, "-c", "from robot_agent.cli.main import main; main()", "setup", "--out", folder, *QUIET]
    environment = os.environ | SHELL | {"XDG_DATA_HOME": str(tmp_path)}
    shown = subprocess.check_output(command, stdin=theirs, env=environment, text=True, timeout=300)
    for end in (ours, theirs):
        os.close(end)
    home = load_home(str(folder / "home.yaml"))
    assert (list(home.rooms)[:3], home.rooms["bedroom"].sleeping) == (["kitchen", "room 2", "bedroom"], True)
    assert home.residents == {"Ada": "resident", "Ben": "resident", "Cy": "carer"}
    assert "Is Cy here" in shown and "Alerts go nowhere" in shown
    # Its base is another machine.
    assert "WARN  topics: open" in shown


TEXTS = st.text(st.characters(blacklist_categories=("Cc", "Cs")), max_size=20)


@given(TEXTS, TEXTS)
def test_any_value_comes_back_from_the_environment_file(tmp_path_factory, argument, variable):
    file, service = tmp_path_factory.getbasetemp() / "any.env", Service("/ws", {"home": argument}, {"KEY": variable})
    file.write_text(service.environment_text(), encoding="utf-8")
    assert read_service(file) == service
    assert subprocess.check_output(["bash", "-c", 'source "$0"; printf %s "$KEY"', file]).decode() == variable
