"""Listens to a robot's topics for a few seconds, and says what is amiss. It publishes only a test alert."""

import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import asdict
from typing import Any

import rclpy
from geometry_msgs.msg import PoseWithCovarianceStamped
from lifecycle_msgs.msg import State
from lifecycle_msgs.srv import GetState
from pydantic import ValidationError
from rclpy.action import get_action_server_names_and_types_by_node
from rclpy.node import Node
from rclpy.qos import DurabilityPolicy, ReliabilityPolicy
from std_msgs.msg import String

from robot_agent.errors import InputError
from robot_agent.nodes import wire
from robot_agent.nodes.base import LATEST, RELIABLE, seconds_of
from robot_agent.nodes.navigation.frames import Frames
from robot_agent.nodes.navigation.nav2 import DOCKING_ACTIONS, NavigateToPose
from robot_agent.nodes.vision.camera import Camera
from robot_agent.nodes.vision.images import decode_rgb
from robot_agent.smart_home.channel import Envelope

_LISTEN_S = 6.0
_SEND_S = 40.0
_MAX_SKEW_S = 2.0
_STATE_WAIT_S = 3.0
_ON_A_CREATE3_DOCK = (
    ". On its dock a TurtleBot 4 stops its lidar and camera: "
    "undock it and start Nav2 again, or give turtlebot4_node `power_saver: false`"
)

# A check's name, whether it passed, and what was found or the cure.
Finding = tuple[str, bool, str]


def robot_findings(namespace: str, remappings: Mapping[str, str], agent: Mapping[str, Any]) -> Iterator[Finding]:
    """`agent` holds that node's parameters."""
    docking = str(agent.get("docking", "none"))
    with _doctors_node(namespace, remappings) as node:
        for name, ok, detail in _findings(node, str(agent.get("base_frame", "base_link")), docking):
            may_be_asleep = docking == "create3" and not ok and name in ("camera", "tf", "nav2")
            yield name, ok, detail + _ON_A_CREATE3_DOCK * may_be_asleep


def send_through_robot(envelope: Envelope, namespace: str, remappings: Mapping[str, str]) -> dict[str, bool]:
    """Whether each channel of the running smart home node took it. Empty if that node does not answer."""
    request = wire.OutgoingPayload(attempt=envelope.id, **asdict(envelope))
    receipts: list[wire.ReceiptPayload] = []

    def keep(message: String) -> None:
        with suppress(ValidationError):
            receipt = wire.ReceiptPayload.model_validate_json(message.data)
            receipts.extend([receipt] if receipt.attempt == request.attempt else [])

    with _doctors_node(namespace, remappings) as node:
        node.create_subscription(String, wire.RECEIPT, keep, RELIABLE)
        requests = node.create_publisher(String, wire.OUTGOING, RELIABLE)
        node.create_timer(0.5, lambda: requests.publish(String(data=request.model_dump_json())))
        begun_s = time.monotonic()
        while time.monotonic() - begun_s < (_SEND_S if receipts else _LISTEN_S):
            rclpy.spin_once(node, timeout_sec=0.1)
            if receipts and not receipts[-1].trying:
                break
    last = receipts[-1:]
    return {name: name in each.taken_by for each in last for name in sorted(each.taken_by | each.lacking)}


@contextmanager
def _doctors_node(namespace: str, remappings: Mapping[str, str]) -> Iterator[Node]:
    rules = [word for old, new in {**wire.own_tf(namespace), **remappings}.items() for word in ("-r", f"{old}:={new}")]
    try:
        rclpy.init(args=["--ros-args", *rules])
        node = Node("doctor", namespace=namespace)
    except Exception as error:
        raise InputError(f"ROS cannot start ({type(error).__name__}); check --namespace and --robot") from None
    try:
        yield node
    finally:
        node.destroy_node()
        rclpy.try_shutdown()


def _findings(node: Node, base_frame: str, docking: str) -> Iterator[Finding]:
    skews_s: dict[str, float] = {}
    poses: list[Any] = []
    frames = Frames(node, lambda stamp: skews_s.update({"TF": time.time() - seconds_of(stamp)} if stamp.sec else {}))
    camera, image = Camera(node, wire.IMAGE), None
    node.create_subscription(PoseWithCovarianceStamped, wire.POSE, poses.append, LATEST)
    node.create_timer(0.5, camera.choose_transport)
    end_s = time.monotonic() + _LISTEN_S
    while time.monotonic() < end_s:
        rclpy.spin_once(node, timeout_sec=0.1)
        if newest := camera.take(0):
            image, skews_s["the camera"] = newest, time.time() - seconds_of(newest.header.stamp)
    yield "camera", *_camera(node, image)
    yield "qos", *_qos(node)
    if frames.on_map(base_frame):
        yield "tf", True, f"{base_frame} hangs from map"
    else:
        cure = f"no transform from map to {base_frame}, and no {wire.POSE}; start localisation and give it a first pose"
        yield "tf", bool(poses), f"there is none, so {wire.POSE} is used" if poses else cure
    yield "stamps", *_stamps(node, skews_s)
    yield "nav2", *_navigation(node, docking)


def _camera(node: Node, image: Any) -> tuple[bool, str]:
    topic = node.resolve_topic_name(wire.IMAGE)
    if image is None and node.count_publishers(topic):
        return False, f"no frame of {topic} arrives; undock the robot, or publish it reliably or compressed"
    if image is None:
        return False, f"nothing publishes {topic}; start the camera, or name its topic in the --robot file"
    try:
        height, width = decode_rgb(image).shape[:2]
    except InputError as error:
        return False, f"{topic}: {error}"
    return True, f"{width} by {height} on {topic}"


def _qos(node: Node) -> tuple[bool, str]:
    for topic in (wire.POSE, wire.HEARD, wire.SEEN, wire.OBSERVATION, wire.OBJECT_STATE, wire.PRESENCE):
        for offer in node.get_publishers_info_by_topic(name := node.resolve_topic_name(topic)):
            if offer.qos_profile.reliability == ReliabilityPolicy.BEST_EFFORT:
                return (
                    False,
                    f"{offer.node_name} publishes {name} best-effort, so the agent gets none; make it reliable",
                )
            if topic == wire.POSE and offer.qos_profile.durability == DurabilityPolicy.VOLATILE:
                return (
                    False,
                    f"{offer.node_name} publishes {name} volatile, so the agent gets none; make it transient-local",
                )
    return True, "every publisher suits the agent"


def _stamps(node: Node, skews_s: Mapping[str, float]) -> tuple[bool, str]:
    if node.count_publishers("/clock"):
        return True, "/clock is published, so set use_sim_time on every node"
    for source, skew_s in skews_s.items():
        if abs(skew_s) > _MAX_SKEW_S:
            return (
                False,
                f"the stamps of {source} are {abs(skew_s):,.0f} s off this machine's clock; run chrony on both",
            )
    return True, "they agree with this machine's clock" if skews_s else "there are none to compare"


def _navigation(node: Node, docking: str) -> tuple[bool, str]:
    if NavigateToPose is None:
        return False, f"nav2_msgs is missing, so goals go to {wire.GOAL_POSE} and cannot be cancelled; install it"
    servers = {
        action: f"{namespace.rstrip('/')}/{name}"
        for name, namespace in node.get_node_names_and_namespaces()
        for action, _ in get_action_server_names_and_types_by_node(node, name, namespace)
    }
    docks = [name for _, name in DOCKING_ACTIONS[docking][1].values()] if docking in DOCKING_ACTIONS else []
    wanted = [node.resolve_topic_name(name) for name in (wire.NAVIGATE, *docks)]
    for action in wanted:
        if action not in servers:
            whose = "Nav2" if action == wanted[0] or docking == "nav2" else "the base"
            return False, f"nothing serves {action}; start {whose}, and check ROS_DOMAIN_ID and --namespace"
        if state := _inactive_state(node, servers[action]):
            cure = "Nav2 becomes active once localisation has a first pose, so give it one and start Nav2 again"
            return False, f"{servers[action]} is {state}, so it rejects goals; {cure}"
    return True, ", ".join(f"{servers[action]} serves {action}" for action in wanted)


def _inactive_state(node: Node, server: str) -> str | None:
    """An action exists from the time that its node is configured. A node with no lifecycle is always active."""
    if (service := f"{server}/get_state") not in dict(node.get_service_names_and_types()):
        return None
    client = node.create_client(GetState, service)
    client.wait_for_service(_STATE_WAIT_S)
    rclpy.spin_until_future_complete(node, asked := client.call_async(GetState.Request()), timeout_sec=_STATE_WAIT_S)
    if not asked.done():
        return "silent about its state"
    state = asked.result().current_state
    return None if state.id == State.PRIMARY_STATE_ACTIVE else state.label or "not active"
