import json
import sys

from geometry_msgs.msg import PoseWithCovarianceStamped
from irobot_create_msgs import action as create3
from lifecycle_msgs.msg import State
from lifecycle_msgs.srv import GetState
from nav2_msgs.action import NavigateToPose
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


def test_a_nav2_that_never_became_active_fails_with_the_cure_for_a_turtlebot(ros, serve):
    serve(NavigateToPose, "navigate_to_pose")
    state = State(id=State.PRIMARY_STATE_INACTIVE, label="inactive")
    ros.node.create_service(GetState, "~/get_state", lambda *_: GetState.Response(current_state=state))
    found = findings(ros, "--robot", "turtlebot4")
    assert not found["nav2"]["ok"]
    assert "/probe is inactive" in found["nav2"]["detail"]
    assert all("power_saver: false" in found[check]["detail"] for check in ("nav2", "tf"))

    state.id = State.PRIMARY_STATE_ACTIVE
    serve(create3.Dock, "dock")
    assert "nothing serves /undock" in findings(ros, "--robot", "turtlebot4")["nav2"]["detail"]
    serve(create3.Undock, "undock")
    assert findings(ros, "--robot", "turtlebot4")["nav2"]["ok"]
