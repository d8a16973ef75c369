"""All five nodes as separate processes, with the real models and the launch files' parameters."""

import array
import json
import re
import sqlite3
from contextlib import closing

import numpy as np
import soundfile
from action_msgs.msg import GoalStatus, GoalStatusArray
from geometry_msgs.msg import PoseWithCovarianceStamped
from PIL import Image as Pillow
from sensor_msgs.msg import Image
from std_msgs.msg import Int16MultiArray

from robot_agent.hearing.listener import Listener
from robot_agent.hearing.settings import HearingSettings
from robot_agent.home.layout import load_home


def photo_of_one_person(shared):
    def is_clear(label):
        return len(label["persons"]) == 1 and label["persons"][0]["bbox_xywh"][3] > 0.7 * label["height"]

    label = next(filter(is_clear, json.loads((shared / "data/photos/labels.json").read_text())))
    rgb = Pillow.open(shared / "data/photos" / label["file"]).convert("RGB")
    data = array.array("B", rgb.tobytes())
    return Image(width=rgb.width, height=rgb.height, encoding="rgb8", step=3 * rgb.width, data=data)


def remembered(memory):
    with closing(sqlite3.connect(memory)) as database:
        return "\n".join(text for (text,) in database.execute("SELECT text FROM records"))


def test_the_robot_hears_answers_drives_sees_and_remembers(ros, shared, scenario, voice, steady_voice_env, tmp_path):
    memory, morning = tmp_path / "memory.db", scenario()
    wiring = ("--params-file", ros.prefix / "share/robot_agent/config/sim.params.yaml")
    trace = ros.collect("robot_agent/trace")
    statuses = ros.collect("robot_agent/say_status")
    audio = ros.collect("robot_agent/audio_out", Int16MultiArray)
    poses = ros.collect("amcl_pose", PoseWithCovarianceStamped, latched=True)
    goals = ros.collect("navigate_to_pose/_action/status", GoalStatusArray, latched=True)
    ros.start("house", *wiring, scenario=morning, time_scale=3)
    ros.start("agent", *wiring, scenario=morning, memory=str(memory), model="none")
    ros.start("hearing", *wiring)
    ros.start("speech", *wiring, env=steady_voice_env, loudspeaker="none")
    ros.start("vision", *wiring)
    ros.until_ready()

    def events(kind, pattern=""):
        return [each for each in trace if each["event"] == kind and re.search(pattern, each.get("text", ""), re.I)]

    ros.play(*soundfile.read(shared / "data/speech/what_time_is_it.flac", dtype="float32"))
    ros.until(lambda: any(status["state"] == "done" for status in statuses))
    ros.idle(1)
    assert events("heard", "what time is it")
    assert events("said", r"\b(10|ten)\b")
    spoken = np.concatenate([*(message.data for message in audio), np.zeros(44_100)]).astype(np.float32) / 32768
    assert re.search(r"\b(10|ten)", Listener(HearingSettings()).feed(spoken, 22_050)[0].text, re.I)

    ros.play(np.concatenate(list(voice.stream("Go to the kitchen."))).astype(np.float32) / 32768, voice.rate_hz)
    ros.until(lambda: goals and GoalStatus.STATUS_SUCCEEDED in [goal.status for goal in goals[-1].status_list])
    place = poses[-1].pose.pose.position
    assert load_home("cottage").room_at(place.x, place.y) == "kitchen"
    ros.until(lambda: [event["room"] for event in events("entered")][-1:] == ["kitchen"])

    assert not events("memory", "saw .*person in the kitchen")
    camera, photo = ros.publisher("camera/image_raw", Image), photo_of_one_person(shared)
    ros.node.create_timer(0.5, lambda: camera.publish(photo))
    [sighting] = ros.until(lambda: events("memory", "saw .*person in the kitchen"))

    ros.send("robot_agent/observation", "A parcel was left at the front door.")
    ros.until(lambda: events("memory", "parcel"))

    for process in ros.nodes:
        assert process.ctrl_c() == 0
        assert "Traceback" not in process.log
    stored = remembered(memory)
    assert sighting["text"] in stored
    assert "parcel" in stored


def test_a_robot_keeps_its_memory_by_default_and_logs_no_words(ros, tmp_path):
    wiring = ("--params-file", ros.prefix / "share/robot_agent/config/robot.params.yaml")
    trace = ros.collect("robot_agent/trace")
    agent = ros.start("agent", *wiring, home="cottage", model="none")
    ros.until_ready()
    ros.send("robot_agent/heard", {"text": "The spare key is under the zucchini.", "speaker": "Ada"})
    ros.until(lambda: {"heard", "memory", "said"} <= {event["event"] for event in trace})
    assert agent.ctrl_c() == 0

    logs = "".join(path.read_text() for path in tmp_path.rglob("*.log"))
    assert not re.search("zucchini|Ada", logs + json.dumps(trace))
    assert "zucchini" in remembered(tmp_path / "data/robot_agent/memory.db")
