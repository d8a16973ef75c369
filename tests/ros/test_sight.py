"""Real frames, through the vision node and the agent."""

import itertools

from geometry_msgs.msg import PointStamped, PoseWithCovarianceStamped
from hri_msgs.msg import Expression
from sensor_msgs.msg import CompressedImage
from visualization_msgs.msg import Marker

from robot_agent.nodes.base import LATEST


def show(ros, file):
    camera = ros.publisher("camera/image_raw/compressed", CompressedImage)
    frames = itertools.repeat(CompressedImage(format="jpeg", data=file.read_bytes()))
    ros.node.create_timer(0.3, lambda: camera.publish(next(frames)))


def start(ros, shared, scenario):
    ros.environment["ROBOT_AGENT_MODELS"] = str(shared / "models")
    said = ros.collect("robot_agent/say")
    ros.start("vision", memory="none")
    ros.start("speech", loudspeaker="none")
    ros.start("agent", scenario=scenario("{Ada: away}"), memory="none", model="none", trace_text=True)
    ros.until_ready()
    return lambda words: ros.until(lambda: next((turn for turn in said if words in turn["text"].lower()), None))


def test_someone_on_the_floor_is_asked_and_a_bad_answer_alerts(ros, shared, scenario):
    trace, says = ros.collect("robot_agent/trace"), start(ros, shared, scenario)
    show(ros, shared / "data/postures/floor_s2_fall_13.jpg")
    says("on the floor")
    ros.send("robot_agent/heard", {"text": "I slid off the bed.", "speaker": "Ada"})
    alert = ros.until(lambda: next((each for each in trace if each["event"] == "alert"), None))
    assert "Ada" in alert["text"] and "I slid off the bed." in alert["text"]


def test_it_answers_from_its_camera_and_says_where_a_thing_is(ros, shared, scenario):
    seen, says = ros.collect("robot_agent/seen"), start(ros, shared, scenario)
    show(ros, shared / "data/photos/000000119828.jpg")
    ros.until(lambda: seen and "laptop" in seen[-1]["things"])
    ros.send("robot_agent/heard", {"text": "Have you seen my laptop?", "speaker": "Ada"})
    says("i can see a laptop here")
    ros.send("robot_agent/heard", {"text": "What kind of animal is this?", "speaker": "Ada"})
    says("let me")
    says("cat")


def test_the_face_is_published_and_looks_at_the_speaker(ros, shared, scenario):
    faces, says = ros.collect("robot_agent/face"), start(ros, shared, scenario)
    expressions = ros.collect("robot_agent/face/expression", Expression)
    gazes, labels = (
        ros.collect("robot_agent/face/look_at", PointStamped),
        ros.collect("robot_agent/face/marker", Marker),
    )
    pose = PoseWithCovarianceStamped()
    pose.pose.pose.position.x = pose.pose.pose.position.y = pose.pose.pose.orientation.w = 1.0
    ros.node.create_publisher(PoseWithCovarianceStamped, "amcl_pose", LATEST).publish(pose)
    ros.send("robot_agent/seen", {"people": ["Ada"], "tracks": [{"position": [2.0, 2.5]}]})
    ros.send("robot_agent/heard", {"text": "Tell me a joke.", "speaker": "Ada"})
    says("")
    ros.until(lambda: {"state": "speaking", "expression": "happy", "person": "Ada", "position": [2.0, 2.5]} in faces)
    ros.until(lambda: "happy" in [each.expression for each in expressions] and gazes and labels)
    assert (gazes[-1].point.x, gazes[-1].point.y, gazes[-1].header.frame_id) == (2.0, 2.5, "map")
