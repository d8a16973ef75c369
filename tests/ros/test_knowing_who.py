"""The camera, depth and enrolment through real topics, with the real models."""

import array
import io
import itertools
import math
import sys
from pathlib import Path

import numpy as np
import pytest
import soundfile
from geometry_msgs.msg import PoseWithCovarianceStamped
from PIL import Image as Pillow
from sensor_msgs.msg import CameraInfo, CompressedImage, Image

from robot_agent.nodes.base import LATEST

PROGRAM = (sys.executable, "-c", "from robot_agent.cli.main import main; main()")


def portrait(shared, person, photo):
    return Pillow.open(shared / f"data/faces/s{person}/{photo}.png").convert("RGB").resize((276, 336))


def raw(picture):
    data = array.array("B", picture.tobytes())
    return Image(width=picture.width, height=picture.height, encoding="rgb8", step=3 * picture.width, data=data)


def compressed(picture):
    picture.save(file := io.BytesIO(), "JPEG")
    return CompressedImage(format="rgb8; jpeg compressed bgr8", data=array.array("B", file.getvalue()))


@pytest.fixture
def models(ros, shared):
    ros.environment["ROBOT_AGENT_MODELS"] = str(shared / "models")


def test_a_person_enrolled_live_is_named_by_running_nodes_until_removed(ros, shared, models, tmp_path):
    memory = str(tmp_path / "memory.db")
    seen, heard = ros.collect("robot_agent/seen"), ros.collect("robot_agent/heard")
    ros.start("vision", memory=memory)
    ros.start("hearing", memory=memory, microphone="none")
    ros.until_ready()
    turning_head = itertools.cycle([raw(portrait(shared, 1, photo)) for photo in (1, 2, 4, 5, 6) for _ in range(3)])
    camera, shown = ros.publisher("camera/image_raw", Image), [turning_head]
    ros.node.create_timer(0.2, lambda: camera.publish(next(shown[-1])))
    ros.until(lambda: seen and seen[-1]["people"] == [None])
    assert not Path(memory).exists()

    recordings = sorted((shared / "data/speech").glob("1688-*.flac"))
    options = ("--camera", "camera/image_raw", "--consent", "--memory", memory)
    enrolling = ros.run(*PROGRAM, "people", "enrol", "Ada", *recordings[2:5], *options)
    ros.until(lambda: enrolling.popen.poll() is not None)
    assert enrolling.wait() == 0 and "Ada: 5 face and 3 voice samples" in enrolling.log

    shown.append(itertools.repeat(raw(portrait(shared, 1, 8))))
    ros.until(lambda: seen[-1]["people"] == ["Ada"])
    ros.play(*soundfile.read(recordings[5], dtype="float32"))
    assert ros.until(lambda: heard)[0]["speaker"] == "Ada"

    removing = ros.run(*PROGRAM, "people", "remove", "Ada", "--memory", memory)
    ros.until(lambda: removing.popen.poll() is not None)
    ros.until(lambda: seen[-1]["people"] == [None])
    assert len({track["id"] for frame in seen for track in frame["tracks"]}) == 1


def test_a_compressed_image_and_depth_place_a_person_on_the_map(ros, shared, models):
    seen = ros.collect("robot_agent/seen")
    ros.start("vision", memory="none", camera_mount=[0.1, 0.0, 0.0, 0.0])
    ros.until_ready()
    pose = PoseWithCovarianceStamped()
    pose.pose.pose.position.x, pose.pose.pose.position.y = 1.0, 2.0
    pose.pose.pose.orientation.z = pose.pose.pose.orientation.w = math.sqrt(0.5)
    ros.node.create_publisher(PoseWithCovarianceStamped, "amcl_pose", LATEST).publish(pose)
    millimetres = array.array("B", np.full((84, 69), 2000, "<u2").tobytes())
    messages = {
        "camera/image_raw/compressed": compressed(portrait(shared, 1, 1)),
        "camera/depth/image_raw": Image(width=69, height=84, encoding="16UC1", step=138, data=millimetres),
        "camera/camera_info": CameraInfo(width=276, height=336, k=[300.0, 0, 138, 0, 300, 168, 0, 0, 1]),
    }
    publishers = [(ros.node.create_publisher(type(each), topic, 1), each) for topic, each in messages.items()]
    ros.node.create_timer(0.2, lambda: [publisher.publish(message) for publisher, message in publishers])
    position = ros.until(lambda: seen and seen[-1]["tracks"] and seen[-1]["tracks"][0]["position"])
    assert position == pytest.approx([1.0, 4.1], abs=0.1)


def test_a_named_voice_and_the_one_person_in_view_are_one_listener(ros, scenario):
    trace = ros.collect("robot_agent/trace")
    ros.start("agent", scenario=scenario("{Ada: away}"), memory="none", model="none", trace_text=True)
    ros.until_ready()
    ros.send("robot_agent/seen", {"people": [None], "tracks": [{"id": 1}]})
    ros.send(
        "robot_agent/heard",
        {"text": "My passport is in the blue drawer.", "speaker": "Ada", "unlike": []},
        {"text": "Where is my passport?", "unlike": []},
    )
    ros.until(lambda: [event for event in trace if event["event"] == "said" and "blue drawer" in event["text"]])
    assert [event["speaker"] for event in trace if event["event"] == "heard"] == ["Ada", "Ada"]
