"""The smart home node against a real Mosquitto and a real web server, both on this network's own loopback."""

import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from paho.mqtt.client import CallbackAPIVersion, Client
from std_msgs.msg import String

HOME = """
rooms:
  kitchen: {area: [0, 0, 4, 4], place: [2, 2], mqtt: {state_topic: motion/kitchen, key: occupancy}}
dock: {at: [1, 1]}
residents: {Ada: resident}
objects:
  stove:
    room: kitchen
    states: [off, on]
    switch_off: when asked
    mqtt: {state_topic: stove/state, command_topic: stove/set, payloads: {off: "0", on: "1"}}
  freezer: {room: kitchen, states: [off, on], mqtt: {state_topic: freezer/state, command_topic: freezer/set}}
  lamp:
    room: kitchen
    states: [off, on]
    sensor: true
    switchable: true
    level: {unit: percent}
    mqtt: {state_topic: zigbee2mqtt/lamp, key: state, level_key: brightness, level_scale: 254}
"""
PORT = 18830


def start_broker(ros):
    broker = ros.run("mosquitto", "-p", str(PORT))
    ros.until(lambda: "running" in broker.log)
    return broker


@pytest.fixture
def home(tmp_path):
    (tmp_path / "home.yaml").write_text(HOME)
    return str(tmp_path / "home.yaml")


@pytest.fixture
def devices(ros):
    """A client that hears every topic."""
    client = Client(CallbackAPIVersion.VERSION2)
    client.got = []
    client.on_connect = lambda *_: client.subscribe("#")
    client.on_message = lambda _, __, message: client.got.append((message.topic, message.payload.decode()))
    client.reconnect_delay_set(1, 1)
    client.connect_async("127.0.0.1", PORT)
    client.loop_start()
    ros.cleanup.callback(client.loop_stop)
    ros.cleanup.callback(client.disconnect)
    return client


def test_the_stove_is_switched_off_when_asked_and_the_freezer_never(ros, home, devices):
    broker, said = start_broker(ros), ros.collect("robot_agent/say")
    presence, states = ros.collect("robot_agent/presence"), ros.collect("robot_agent/object_state")
    ros.start("smart_home", home=home, mqtt=f"mqtt://127.0.0.1:{PORT}")
    ros.start("agent", home=home, memory="none", model="none")
    ros.start("speech", loudspeaker="none")
    ros.until_ready()
    ros.until(lambda: ("robot_agent/status", "online") in devices.got)
    for topic, payload in (
        ("stove/state", "[" * 99_999),
        ("stove/state", "1"),
        ("motion/kitchen", '{"occupancy": true}'),
    ):
        devices.publish(topic, payload)
    ros.until(lambda: {"name": "stove", "state": "on", "level": None} in states and presence[-1]["occupied"])

    ros.send("robot_agent/switch_off", {"name": "freezer"})
    ros.send("robot_agent/heard", {"text": "Turn off the stove.", "speaker": "Ada"})
    ros.until(lambda: ("stove/set", "0") in devices.got)
    assert not any("I switched" in turn["text"] for turn in said)
    devices.publish("stove/state", "0")
    ros.until(lambda: any(turn["text"] == "I switched off the stove." for turn in said))
    assert not any(topic == "freezer/set" for topic, _ in devices.got)
    assert ros.node.count_subscribers("/robot_agent/alert") == 0, "alerts leave only by opt-in"

    broker.kill()
    ros.until(lambda: presence[-1]["occupied"] is None)
    assert [process.ctrl_c() for process in ros.nodes] == [0, 0, 0]


def test_a_zigbee_lamp_is_dimmed_and_the_robot_says_so_only_once_it_reports(ros, home, devices):
    start_broker(ros)
    said = ros.collect("robot_agent/say")
    ros.until(devices.is_connected)
    ros.start("smart_home", home=home, mqtt=f"mqtt://127.0.0.1:{PORT}")
    ros.start("agent", home=home, memory="none", model="none")
    ros.start("speech", loudspeaker="none")
    ros.until_ready()
    ros.until(lambda: ("zigbee2mqtt/lamp/get", '{"state": ""}') in devices.got)
    devices.publish("zigbee2mqtt/lamp", '{"state": "OFF", "brightness": 254, "linkquality": 90}')

    ros.send("robot_agent/heard", {"text": "Set the lamp to fifty percent.", "speaker": "Ada"})
    assert json.loads(ros.until(lambda: dict(devices.got).get("zigbee2mqtt/lamp/set"))) == {
        "state": "on",
        "brightness": 127,
    }
    assert not any("lamp" in turn["text"] for turn in said)
    devices.publish("zigbee2mqtt/lamp", '{"state": "ON", "brightness": 127, "linkquality": 90}')
    ros.until(lambda: any(turn["text"] == "I set the lamp to 50 percent." for turn in said))


def test_an_alert_is_tried_until_the_broker_and_the_webhook_take_it(ros, home, devices):
    posts, refusals = [], [500, 429]

    class Receiver(BaseHTTPRequestHandler):
        def do_POST(self):
            posts.append(
                json.loads(self.rfile.read(int(self.headers["Content-Length"])))
                | {"key": self.headers["Authorization"]}
            )
            self.send_response(refusals.pop() if refusals else 204)
            self.end_headers()

    server = HTTPServer(("127.0.0.1", 0), Receiver)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    ros.cleanup.callback(server.shutdown)
    ways_out = {
        "mqtt": f"mqtt://127.0.0.1:{PORT}",
        "alert_mqtt": True,
        "alert_webhook": f"http://127.0.0.1:{server.server_port}/",
    }
    node = ros.start("smart_home", env={"ROBOT_AGENT_WEBHOOK_TOKEN": "sesame"}, home=home, heartbeat_s=1.0, **ways_out)
    ros.send("robot_agent/alert", 'Ada said "help".')
    ros.until(lambda: len(posts) == 3)
    assert {(post["id"], post["text"], post["key"]) for post in posts} == {
        (posts[0]["id"], 'Ada said "help".', "Bearer sesame")
    }

    start_broker(ros)
    ros.until(lambda: "Ada said" in str(devices.got))
    ros.idle(2)
    assert len(posts) == 3, "there is no heartbeat without an agent"
    ros.node.create_publisher(String, "robot_agent/trace", 1)
    ros.until(lambda: posts[-1]["event"] == "heartbeat" and "robot_agent/heartbeat" in dict(devices.got))
    assert not any(secret in node.log for secret in ("sesame", "Ada"))
    node.kill()
    ros.until(lambda: dict(devices.got)["robot_agent/status"] == "offline")
