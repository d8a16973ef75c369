"""The smart home node: objects and presence over MQTT, and alerts to MQTT or a webhook."""

import json
from collections.abc import Mapping
from contextlib import ExitStack
from functools import partial

from pydantic import Field
from std_msgs.msg import String

from robot_agent.config import Settings, fold
from robot_agent.errors import InputError
from robot_agent.nodes import wire
from robot_agent.nodes.base import RELIABLE, BaseNode
from robot_agent.nodes.home_file import home_of
from robot_agent.smart_home.broker import Broker
from robot_agent.smart_home.courier import MAX_WAITING, Courier, envelope, webhook

_REPEAT_S = 0.5
_POLL_S = 0.1


class SmartHomeParameters(Settings):
    home: str = Field("", description="The agent's home, whose objects and rooms name their MQTT topics.")
    mqtt: str = Field("", description="The broker, as mqtt://HOST:PORT or mqtts://. Empty: no MQTT.")
    mqtt_prefix: str = Field("robot_agent", pattern=r"^[^#+\x00]{1,200}$", description="Begins the robot's own topics.")
    alert_mqtt: bool = Field(False, description="Publish alerts and heartbeats on the broker.")
    alert_webhook: str = Field("", description="A URL to which alerts and heartbeats are posted.")
    heartbeat_s: float = Field(300.0, ge=0, description="Seconds between heartbeats; 0 sends none.")


class SmartHomeNode(BaseNode):
    def __init__(self, cleanup: ExitStack) -> None:
        super().__init__("smart_home", cleanup)
        parameters = self.read_parameters(SmartHomeParameters)
        if parameters.alert_mqtt and not parameters.mqtt:
            raise InputError("parameter alert_mqtt: there is no broker; name one in `mqtt`")
        self._couriers: dict[str, Courier] = {}
        if parameters.alert_webhook:
            self._couriers["the webhook"] = Courier(webhook(parameters.alert_webhook), parameters.heartbeat_s)
        if parameters.mqtt:
            self._link(parameters)
        # The agent takes a subscriber for a way to reach someone, so there is none without one.
        if self._couriers:
            self.create_subscription(String, wire.ALERT, self._on_alert, RELIABLE)
        for name, courier in self._couriers.items():
            self.in_background(partial(self._carry, name, courier))

    def _link(self, parameters: SmartHomeParameters) -> None:
        broker = Broker(parameters.mqtt, home_of(parameters.home), f"{parameters.mqtt_prefix}/status", self.complain)
        self.cleanup.callback(broker.close)
        publish_state, publish_presence = self.json_publisher(wire.OBJECT_STATE), self.json_publisher(wire.PRESENCE)

        def report() -> None:
            """Readings repeat, for an agent that starts late or restarts."""
            self.set_problem("mqtt", None if broker.is_connected else "the MQTT broker is out of reach; check `mqtt`")
            for name, state in broker.states.copy().items():
                publish_state(wire.ObjectStatePayload(name=name, state=state))
            for room, occupied in broker.occupancy.copy().items():
                publish_presence(wire.PresencePayload(room=room, occupied=occupied))

        def send(message: Mapping[str, str]) -> bool:
            return broker.send(f"{parameters.mqtt_prefix}/{message['event']}", json.dumps(message))

        self.every(_REPEAT_S, report)
        self.subscribe_json(wire.SWITCH_OFF, wire.SwitchOffPayload, lambda order: broker.switch_off(fold(order.name)))
        if parameters.alert_mqtt:
            self._couriers["the broker"] = Courier(send, parameters.heartbeat_s)

    def _on_alert(self, message: String) -> None:
        alert = envelope("alert", message.data[: wire.MAX_TEXT_CHARS])
        for name, courier in self._couriers.items():
            if not courier.add(alert):
                self.complain(f"dropped an alert: {MAX_WAITING} are already waiting for {name}")

    def _carry(self, name: str, courier: Courier) -> None:
        courier.work(is_alive=self.count_publishers(self.resolve_topic_name(wire.TRACE)) > 0)
        self.set_problem(name, f"{name} takes no alerts; check its address" if courier.failures else None)
        self.stopping.wait(_POLL_S)
