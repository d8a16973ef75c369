from hri_msgs.msg import IdsList, LiveSpeech
from std_msgs.msg import Bool, String

from robot_agent.nodes.base import LATEST


def test_people_and_speech_come_from_rep_155_and_a_merge_makes_two_one(ros):
    seen, heard = ros.collect("robot_agent/seen"), ros.collect("robot_agent/heard")

    def latch(topic, message):
        ros.node.create_publisher(type(message), f"/humans/persons/{topic}", LATEST).publish(message)

    ros.start("hri", home="cottage")
    latch("p_1/name", String(data="ada"))
    latch("anonymous_7/anonymous", Bool(data=True))
    latch("anonymous_7/voice_id", String(data="v_1"))
    ros.publisher("/humans/persons/tracked", IdsList).publish(IdsList(ids=["p_1", "anonymous_7", "not a/topic"]))
    ros.publisher("/humans/voices/tracked", IdsList).publish(IdsList(ids=["v_1"]))
    ros.until(lambda: seen and seen[-1]["people"] == ["Ada", None, None])
    speech = ros.publisher("/humans/voices/v_1/speech", LiveSpeech)
    speech.publish(LiveSpeech(incremental="what"))
    speech.publish(LiveSpeech(final="what time is it", confidence=0.1))
    ros.until(lambda: heard)

    latch("anonymous_7/alias", String(data="p_1"))
    ros.until(lambda: seen[-1]["people"] == ["Ada", None])
    speech.publish(LiveSpeech(final="thank you"))
    ros.until(lambda: len(heard) == 2)
    assert [(each["text"], each["speaker"], each["doubtful"]) for each in heard] == [
        ("what time is it", None, True),
        ("thank you", "Ada", False),
    ]
    assert ros.nodes[0].ctrl_c() == 0


def test_a_node_that_starts_late_takes_the_latched_list(ros):
    seen = ros.collect("robot_agent/seen")
    ros.node.create_publisher(IdsList, "/humans/persons/tracked", LATEST).publish(IdsList(ids=["ben"]))
    ros.start("hri", home="cottage")
    assert ros.until(lambda: seen and seen[-1]["people"]) == ["Ben"]
