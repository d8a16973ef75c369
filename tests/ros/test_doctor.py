import json
import sys

from geometry_msgs.msg import PoseWithCovarianceStamped
from sensor_msgs.msg import Image

from robot_agent.nodes.base import NEWEST_SAMPLE


def findings(ros, *options):
    program = (sys.executable, "-c", "from robot_agent.cli.main import main; main()")
    doctor = ros.run(*program, "doctor", "--llm", "none", "--json", *options)
    ros.until(lambda: doctor.popen.poll() is not None)
    assert doctor.wait() == 1
    return {
        line["check"]: line for line in (json.loads(each) for each in doctor.log.splitlines() if each.startswith("{"))
    }


def test_each_failure_has_its_cure_and_a_sound_robot_passes(ros, tmp_path):
    (tmp_path / "bad.db").write_text("not a database")
    amiss = ros.node.create_publisher(PoseWithCovarianceStamped, "amcl_pose", NEWEST_SAMPLE)
    camera = ros.node.create_publisher(Image, "camera/image_raw", NEWEST_SAMPLE)
    ros.node.create_timer(0.2, lambda: camera.publish(Image(width=1, height=1, step=3, encoding="rgb8", data=[0] * 3)))
    found = findings(ros, "--memory", tmp_path / "bad.db", "--microphone", "no such device")
    cures = {"microphone": "cannot open", "home": "home init", "memory": "restore", "qos": "make it reliable"}
    for check, cure in (cures | {"tf": "start localisation", "stamps": "chrony", "nav2": "start Nav2"}).items():
        assert not found[check]["ok"]
        assert cure in found[check]["detail"]

    ros.node.destroy_publisher(amiss)
    ros.start("house")
    found = findings(ros, "--home", "cottage")
    assert {check for check, line in found.items() if not line["ok"]} <= {"microphone", "loudspeaker"}
