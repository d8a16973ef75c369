"""The installed launch files, under a Python as bare as the system's, which is what `ros2` runs on a robot."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from robot_agent.errors import InputError
from robot_agent.installation.service import read_service
from robot_agent.nodes import wire
from robot_agent.nodes.main import BAD_INPUT_STATUS
from robot_agent.robots import load_robot

OWN_ROBOT = (
    "Parameters:\n  agent: {dock_id: 007, base_frame: ' on '}\n  vision: {camera_mount: [0, 1, 2.5, 3]}\nremappings:\n"
)


@pytest.fixture
def run_bare(install, tmp_path):
    (tmp_path / "apt").mkdir()
    (tmp_path / "apt/yaml").symlink_to(Path(yaml.__file__).parent)
    script = Path(__file__).with_name("load_launch_file.py")

    def run(file, *arguments):
        installed = install[0] / f"share/robot_agent/launch/{file}.launch.py"
        command = [sys.executable, "-I", "-S", script, tmp_path / "apt", installed, *arguments]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)

    return run


@pytest.fixture
def nodes_of(run_bare):
    def load(file, *arguments):
        result = run_bare(file, *arguments)
        assert result.returncode == 0, result.stderr
        return {name.removesuffix("_node"): node for name, node in json.loads(result.stdout).items()}

    return load


def own_parameters(node):
    """Those that override the parameter file."""
    own = {name: value for each in node["parameters"][1:] for name, value in each.items()}
    return {name: value["positional"][0] if isinstance(value, dict) else value for name, value in own.items()}


@pytest.mark.parametrize(
    ("file", "arguments", "expected"),
    [
        ("sim", ["dashboard:=true"], "agent hearing speech vision house dashboard"),
        ("robot", [], "agent hearing speech vision"),
        ("robot", ["part:=mind", "alert_mqtt:=true"], "agent smart_home"),
        ("robot", ["part:=mind", "alert_apprise:=environment"], "agent smart_home"),
        ("robot", ["part:=senses", "perception:=hri"], "speech hri"),
        ("gazebo", ["stand_ins:=true"], "gazebo vision agent hearing speech"),
    ],
)
def test_each_loads_and_starts_nodes_that_are_installed(nodes_of, install, file, arguments, expected):
    nodes = nodes_of(file, *arguments)
    assert set(nodes) == set(expected.split())
    for node in nodes.values():
        assert (install[0] / "lib/robot_agent" / node["executable"]).is_file()
        assert Path(node["parameters"][0]).is_file()
        assert node["stops_all_on"] == [BAD_INPUT_STATUS]


def test_their_topics_are_those_of_the_nodes(nodes_of):
    nodes = nodes_of("gazebo")
    assert dict(nodes["vision"]["remappings"]) == {wire.SEEN: wire.SEEN_UNNAMED}
    assert set(dict(nodes["parameter_bridge"]["remappings"]).values()) == {wire.IMAGE, wire.DEPTH}
    assert dict(nodes_of("robot", "namespace:=upstairs")["agent"]["remappings"]) == wire.own_tf("upstairs")


@pytest.mark.parametrize("robot", ["nav2", "TurtleBot4", "stretch", "utf-8-sig", "utf-16"])
def test_a_robot_is_read_as_the_commands_read_it(nodes_of, tmp_path, robot):
    if robot.startswith("utf"):
        (tmp_path / "own.yaml").write_text(OWN_ROBOT, encoding=robot)
        robot = str(tmp_path / "own.yaml")
    expected = load_robot(robot)
    for name, node in nodes_of("robot", f"robot:={robot}", "clock:=trusted").items():
        argued = {"clock": "trusted"} if name == "agent" else {}
        assert own_parameters(node) == expected.parameters.get(name, {}) | argued
        assert dict(node["remappings"]) == expected.remappings


@pytest.mark.parametrize(
    ("content", "problem"),
    [
        (None, "no such robot file"),
        ("", "the file: should be `key: value` lines"),
        ("parameters: [", "line 1"),
        ("remapping: {}", "unknown key 'remapping'"),
        ("remappings: {a: b, a: c}", "given twice"),
        ("remappings: {a: [b]}", "a: should be one value"),
        ("parameters: {agent: 3}", "agent: should be `key: value` lines"),
        ("parameters: {vision: {camera_mount: [0, up]}}", "only numbers"),
    ],
)
def test_a_robot_that_the_commands_refuse_is_refused_in_one_line(run_bare, tmp_path, content, problem):
    file = tmp_path / "own.yaml"
    if content is not None:
        file.write_text(content)
    with pytest.raises(InputError):
        load_robot(str(file))
    (line,) = run_bare("robot", f"robot:={file}").stderr.splitlines()
    assert line.startswith(str(file)) and problem in line


def test_nav2_is_told_to_publish_the_velocity_that_the_bridge_takes(nodes_of):
    nodes = nodes_of("gazebo")
    assert "/cmd_vel@geometry_msgs/msg/Twist]gz.msgs.Twist" in nodes["parameter_bridge"]["arguments"]
    setting, navigation = nodes["included"]
    assert (setting["kind"], setting["positional"]) == ("SetParameter", ["enable_stamped_cmd_vel", False])
    assert navigation["kind"] == "IncludeLaunchDescription"


def test_the_nodes_start_with_what_setup_wrote(ros, nodes_of, shared, tmp_path, receiver):
    hook, saved_map = receiver(), shared / "data/maps/ipa_apartment/map.yaml"
    flags = ("--map", saved_map, "--robot", "stretch", "--resident", "Ada", "--alert", hook.url, "--llm", "none")
    quiet = ("--microphone", "none", "--loudspeaker", "none", "--out", tmp_path / "my robot")
    setup = ros.run(sys.executable, "-c", "from robot_agent.cli.main import main; main()", "setup", *flags, *quiet)
    assert setup.wait() == 0
    service = read_service(tmp_path / "my robot/robot_agent.env")
    assert service.workspace == str(ros.prefix.parent / "setup.bash")
    for name, node in nodes_of("robot", *map(":=".join, service.arguments.items())).items():
        rules = [word for rule in node["remappings"] for word in ("-r", ":=".join(rule))]
        ros.start(name, "--params-file", node["parameters"][0], *rules, env=service.variables, **own_parameters(node))
    ros.until_ready()
    ros.send("robot_agent/heard", {"text": "Help, I've fallen and I can't get up!", "speaker": "Ada"})
    assert "Ada" in ros.until(lambda: [post for post in hook.posts if post["event"] == "alert"])[0]["text"]
    assert [node.ctrl_c() for node in ros.nodes] == [0] * 5
