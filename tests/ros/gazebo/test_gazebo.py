"""Real Gazebo, headless: physics, a rendered camera, the real detector, and the agent."""

import math
import os
from contextlib import ExitStack
from pathlib import Path

from diagnostic_msgs.msg import DiagnosticArray
from geometry_msgs.msg import Twist, Vector3
from nav_msgs.msg import Odometry
from PIL import Image as Pillow
from sensor_msgs.msg import Image, LaserScan

from robot_agent.home.layout import load_home
from robot_agent.nodes.sim.gazebo_processes import GazeboPrograms
from robot_agent.simulation.gazebo_world import world_sdf

GAZEBO = Path(__file__).resolve().parents[3] / ".venv-gazebo"
HOME = """
rooms:
  lounge: {area: [0, 0, 4, 4], place: [2, 2]}
  study: {area: [4, 0, 8, 4], place: [6, 2]}
doors: [{between: [lounge, study], at: [4, 3]}]
dock: {at: [2.5, 1], yaw_rad: 3.14}
"""
ONE_LONG_ROOM = """
rooms:
  lounge: {area: [0, 0, 6, 4], place: [3.4, 2]}
dock: {at: [0.8, 2], yaw_rad: 0}
"""
STORY = """
home: home.yaml
start: 2027-06-07 10:00
until: "11:00"
people: {Ada: away, Ben: study}
script: []
"""


def start_all(ros, shared, folder, story, home=HOME):
    (folder / "home.yaml").write_text(home)
    (folder / "story.yaml").write_text(story)
    (folder / "quiet.yaml").write_text("mind: {plans: false, remarks_per_day: 0}")
    scenario = {"scenario": str(folder / "story.yaml")}
    ros.environment["ROBOT_AGENT_MODELS"], ros.patience_s = str(shared / "models"), 400
    ros.start("gazebo", gazebo=str(GAZEBO / "current"), **scenario)
    ros.start("vision", "-r", "robot_agent/seen:=robot_agent/seen_unnamed", memory="none", use_sim_time=True)
    ros.start("speech", loudspeaker="none")
    options = {"memory": "none", "model": "none", "profile": str(folder / "quiet.yaml"), "view_degrees": 70.0}
    ros.start("agent", use_sim_time=True, timeout_s=30.0, trace_text=True, **options, **scenario)
    ros.until_ready()


def test_a_mannequin_on_the_floor_is_asked_twice_and_then_the_alert_is_raised(ros, shared, tmp_path):
    trace = ros.collect("robot_agent/trace")
    fall = 'people: {Ben: lounge}\nscript: [{at: "10:00", who: Ben, posture: floor}]'
    start_all(ros, shared, tmp_path, STORY.partition("people")[0] + fall, ONE_LONG_ROOM)
    alert = ros.until(lambda: next((each for each in trace if each["event"] == "alert"), None))
    assert "lying on the floor in the lounge" in alert["text"]
    assert sum(each["event"] == "said" and "need help?" in each["text"] for each in trace) == 2


def test_the_robot_drives_to_another_room_finds_the_mannequin_and_speaks_to_it(ros, shared, tmp_path):
    said, seen = ros.collect("robot_agent/say"), ros.collect("robot_agent/seen")
    odometry, scans = ros.collect("odom", Odometry), ros.collect("scan", LaserScan)
    reports, statuses, frame = ros.collect("/diagnostics", DiagnosticArray), ros.collect("robot_agent/say_status"), []
    ros.node.create_subscription(Image, "camera/image_raw", lambda image: frame.__setitem__(slice(None), [image]), 1)
    start_all(ros, shared, tmp_path, STORY)
    ros.until(lambda: seen and scans)
    assert not any(each["people"] for each in seen)

    ros.send("robot_agent/heard", {"text": "Pip, find Ben and tell him that lunch is ready.", "speaker": "Ada"})
    message = ros.until(lambda: next((turn for turn in said if turn["to"] == "Ben"), None))
    ros.until(lambda: {"id": message["id"], "state": "done", "reason": ""} in statuses)
    ros.until(lambda: odometry[-1].twist.twist.linear.x < 0.01)
    if picture := os.environ.get("GAZEBO_PICTURE"):
        Pillow.frombytes("RGB", (frame[0].width, frame[0].height), bytes(frame[0].data)).save(picture)

    assert "lunch is ready" in message["text"]
    places = [(each.pose.pose.position.x, each.pose.pose.position.y) for each in odometry]
    assert load_home(str(tmp_path / "home.yaml")).room_at(*places[-1]) == "study"
    ben = [each["tracks"][0]["position"] for each in seen if each["people"] == ["Ben"]][-1]
    assert 0.5 < math.dist(places[-1], ben) < 2.5
    assert not any("touched" in status.message for report in reports for status in report.status)
    assert [process.ctrl_c() for process in ros.nodes] == [0] * 4


def test_the_bumper_tells_when_a_wall_is_touched(ros, tmp_path):
    (tmp_path / "home.yaml").write_text(HOME.replace("[2.5, 1]", "[0.5, 2]"))
    reports = ros.collect("/diagnostics", DiagnosticArray)
    ros.start("gazebo", gazebo=str(GAZEBO / "current"), home=str(tmp_path / "home.yaml"), own_navigation=False)
    wheels = ros.node.create_publisher(Twist, "cmd_vel", 1)
    ros.node.create_timer(0.2, lambda: wheels.publish(Twist(linear=Vector3(x=0.3))))
    ros.until(lambda: any("touched" in status.message for report in reports for status in report.status))
    assert ros.nodes[0].ctrl_c() == 0


def test_a_world_from_a_real_map_runs_in_harmonic(ros, cli, shared, tmp_path):
    home, world = tmp_path / "home.yaml", tmp_path / "home.sdf"
    assert cli("home", "init", shared / "data/maps/murdock_house/house.yaml", "--out", home).returncode == 0
    world.write_text(world_sdf(load_home(str(home)).model_copy(update={"residents": {"Ada": "resident"}})))
    with ExitStack() as cleanup, (tmp_path / "log").open("w") as log:
        programs = GazeboPrograms(str(GAZEBO / "harmonic"), cleanup)
        assert "version 8." in programs.output_of("gz", "sim", "--version")
        programs.start("gz", "sim", "-s", "-r", "--headless-rendering", str(world), stdout=log, stderr=log)
        ros.until(lambda: {"/odom", "/scan", "/camera/image"} <= set(programs.output_of("gz", "topic", "-l").split()))
        assert "position" in programs.output_of("timeout", "60", "gz", "topic", "-e", "-n", "1", "-t", "/odom")
    assert "[Err]" not in (tmp_path / "log").read_text()
