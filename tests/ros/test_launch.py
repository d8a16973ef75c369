"""The launch files under the real `ros2 launch`, which has no wheels."""

import os
import re
import shutil
import signal
from pathlib import Path

import numpy as np
import pytest
from std_msgs.msg import Int16MultiArray

from robot_agent.hearing.listener import Listener
from robot_agent.hearing.settings import HearingSettings

GAZEBO = Path(__file__).resolve().parents[2] / ".venv-gazebo/current"

pytestmark = pytest.mark.skipif(not shutil.which("ros2"), reason="needs `ros2` on the PATH")


@pytest.mark.parametrize(
    ("file", "arguments", "nodes"),
    [
        ("sim.launch.py", ["dashboard:=true"], 6),
        ("robot.launch.py", ["home:=cottage", "model:=none", "microphone:=none"], 4),
        ("robot.launch.py", ["home:=cottage", "model:=none", "microphone:=none", "robot:=turtlebot4"], 4),
        (
            "robot.launch.py",
            ["home:=cottage", "model:=none", "robot:=stretch", "perception:=hri", "mqtt:=mqtt://127.0.0.1"],
            4,
        ),
        ("gazebo.launch.py", ["model:=none", f"gazebo:={GAZEBO}"], 5),
    ],
)
def test_a_launch_file_starts_its_nodes_and_stops_on_ctrl_c(ros, file, arguments, nodes):
    statuses = ros.collect("robot_agent/say_status")
    launch = ros.run("ros2", "launch", "robot_agent", file, "loudspeaker:=none", *arguments)
    ros.until(lambda: launch.is_ready() and launch.log.count(": ready") == nodes)
    ros.send("robot_agent/heard", {"text": "What time is it?"})
    ros.until(lambda: any(status["state"] == "done" for status in statuses))
    assert launch.ctrl_c() == 0
    assert launch.log.count("process has finished cleanly") == nodes
    assert "Traceback" not in launch.log


def test_a_node_that_is_killed_comes_back_in_its_namespace(ros):
    trace = ros.collect("upstairs/robot_agent/trace")
    options = ("home:=cottage", "model:=none", "part:=mind", "namespace:=upstairs")
    launch = ros.run("ros2", "launch", "robot_agent", "robot.launch.py", *options)
    ros.until(launch.is_ready)
    os.kill(int(re.search(r"started with pid \[(\d+)", launch.log)[1]), signal.SIGKILL)
    ros.until(lambda: launch.log.count(": ready") == 2)

    def has_answered():
        # For a while DDS still counts the dead node as a subscriber, so one message may reach nobody.
        ros.send("upstairs/robot_agent/heard", {"text": "What time is it?", "speaker": "Ada"})
        return any(event["event"] == "said" for event in trace)

    ros.until(has_answered)
    assert launch.ctrl_c() == 0


def test_a_bad_argument_stops_the_whole_launch(ros):
    launch = ros.run("ros2", "launch", "robot_agent", "sim.launch.py", "home:=castle", "loudspeaker:=none")
    launch.wait()
    assert "error: castle: no such home file" in launch.log
    assert "Traceback" not in launch.log


def test_a_spoken_request_is_heard_carried_out_and_answered_aloud(ros, scenario, voice, steady_voice_env):
    trace, statuses = ros.collect("robot_agent/trace"), ros.collect("robot_agent/say_status")
    audio = ros.collect("robot_agent/audio_out", Int16MultiArray)
    options = (f"scenario:={scenario()}", "model:=none", "loudspeaker:=none")
    launch = ros.run("ros2", "launch", "robot_agent", "sim.launch.py", *options, env=steady_voice_env)
    ros.until(lambda: launch.is_ready() and launch.log.count(": ready") == 5)
    ros.play(np.concatenate(list(voice.stream("Could you pop along to the kitchen?"))) / 32768, voice.rate_hz)
    ros.until(lambda: any(status["state"] == "done" for status in statuses))
    ros.until(lambda: any(each["event"] == "entered" and each["room"] == "kitchen" for each in trace))
    spoken = np.concatenate([*(message.data for message in audio), np.zeros(44_100)]).astype(np.float32) / 32768
    assert "kitchen" in " ".join(each.text for each in Listener(HearingSettings()).feed(spoken, 22_050)).lower()
    assert launch.ctrl_c() == 0
