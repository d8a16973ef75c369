"""The smart home node: objects over MQTT or Home Assistant, and alerts and notices to MQTT, a webhook or Apprise."""

import json
import time
from contextlib import ExitStack
from dataclasses import asdict
from functools import partial

from pydantic import Field
from std_msgs.msg import String

from robot_agent.config import Settings, fold
from robot_agent.errors import InputError, located
from robot_agent.nodes import wire
from robot_agent.nodes.base import RELIABLE, BaseNode
from robot_agent.nodes.home_file import home_of
from robot_agent.smart_home.apprise_channels import apprise_channels
from robot_agent.smart_home.broker import Broker
from robot_agent.smart_home.channel import Channel, Envelope
from robot_agent.smart_home.courier import Courier
from robot_agent.smart_home.home_assistant.link import HomeAssistant
from robot_agent.smart_home.hub import Hub
from robot_agent.smart_home.post import Post
from robot_agent.smart_home.relay import MAX_WAITING, Relay
from robot_agent.smart_home.webhook import webhook

_REPEAT_S, _WEATHER_REPEAT_S = 0.5, 10.0
_HUBS = {"mqtt": "the MQTT broker", "home_assistant": "Home Assistant"}


class SmartHomeParameters(Settings):
    home: str = Field("", description="The agent's home, whose objects and rooms name their topics and entities.")
    mqtt: str = Field("", description="The broker, as mqtt://HOST:PORT or mqtts://. Empty: no MQTT.")
    home_assistant: str = Field("", description="Home Assistant, as http://HOST:8123. Empty: none.")
    mqtt_prefix: str = Field("robot_agent", pattern=r"^[^#+\x00]{1,200}$", description="Begins the robot's own topics.")
    alert_mqtt: bool = Field(False, description="Publish alerts, notices and heartbeats on the broker.")
    alert_webhook: str = Field("", description="A URL to which alerts, notices and heartbeats are posted.")
    alert_apprise: str = Field("", description="An Apprise configuration file, or `environment`.")
    heartbeat_s: float = Field(300.0, ge=0, description="Seconds between heartbeats; 0 sends none.")


class SmartHomeNode(BaseNode):
    def __init__(self, cleanup: ExitStack) -> None:
        super().__init__("smart_home", cleanup)
        parameters = self.read_parameters(SmartHomeParameters)
        if parameters.alert_mqtt and not parameters.mqtt:
            raise InputError("parameter alert_mqtt: there is no broker; name one in `mqtt`")
        channels: list[Channel] = []
        with located("parameter alert_webhook"):
            channels += [webhook(parameters.alert_webhook)] if parameters.alert_webhook else []
        with located("parameter alert_apprise"):
            channels += apprise_channels(parameters.alert_apprise) if parameters.alert_apprise else []
        self._hubs: dict[str, Hub] = {}
        if parameters.mqtt or parameters.home_assistant:
            self._home = home_of(parameters.home)
        if parameters.home_assistant:
            with located("parameter home_assistant"):
                self._hubs["home_assistant"] = HomeAssistant(parameters.home_assistant, self._home, self.complain)
        if parameters.mqtt:
            broker = self._hubs["mqtt"] = Broker(
                parameters.mqtt, self._home, f"{parameters.mqtt_prefix}/status", self.complain
            )
            channels += [_channel(broker, parameters.mqtt_prefix)] if parameters.alert_mqtt else []
        if self._hubs:
            self._link()
        # The agent takes these topics for a way to reach someone, so there are none without one.
        if channels:
            self._open_post(Post(channels, parameters.heartbeat_s))

    def _link(self) -> None:
        publish_state, publish_presence = self.json_publisher(wire.OBJECT_STATE), self.json_publisher(wire.PRESENCE)
        publish_weather = self.json_publisher(wire.WEATHER)

        def report() -> None:
            """Readings repeat, for an agent that starts late or restarts."""
            for parameter, hub in self._hubs.items():
                self.set_problem(
                    parameter, None if hub.is_connected else f"{_HUBS[parameter]} is out of reach; check `{parameter}`"
                )
                for state in hub.reports.objects.copy().values():
                    publish_state(wire.ObjectStatePayload(**vars(state)))
                for room, occupied in hub.reports.occupancy.copy().items():
                    publish_presence(wire.PresencePayload(room=room, occupied=occupied))

        def report_weather() -> None:
            for weather in filter(None, (hub.reports.weather for hub in self._hubs.values())):
                publish_weather(wire.WeatherPayload(**vars(weather)))

        for hub in self._hubs.values():
            self.cleanup.callback(hub.close)
        self.every(_REPEAT_S, report)
        self.every(_WEATHER_REPEAT_S, report_weather)
        self.subscribe_json(wire.SWITCH, wire.SwitchPayload, self._switch)
        self.subscribe_json(wire.SWITCH_OFF, wire.SwitchOffPayload, self._switch_off)

    def _switch_off(self, order: wire.SwitchOffPayload) -> None:
        described = self._home.objects.get(fold(order.name))
        self._switch(wire.SwitchPayload(name=order.name, state=described.states[0] if described else None))

    def _switch(self, order: wire.SwitchPayload) -> None:
        name, state = fold(order.name), order.state and fold(order.state)
        described = self._home.objects.get(name)
        hub = described and self._hubs.get("home_assistant" if described.entity else "mqtt")
        if hub and described and described.may_be_set(state, order.level):
            hub.switch(name, state, order.level)
        else:
            self.complain("refused a command; check that object's `switchable` or `switch_off`, and `mqtt` or `entity`")

    def _open_post(self, post: Post) -> None:
        relay, publish_receipt = Relay(post), self.json_publisher(wire.RECEIPT)
        self._is_agent_alive = False

        def on_request(request: wire.OutgoingPayload) -> None:
            if request.event == "alert":
                relay.note_agents_alert(request.text, time.monotonic())
            envelope = Envelope(
                request.event, request.text, request.id, request.time, request.is_test, request.language
            )
            standing = post.offer(envelope, request.attempt, request.taken_by, request.only_to)
            publish_receipt(wire.ReceiptPayload(attempt=request.attempt, **asdict(standing)))

        def on_plain_alert(message: String) -> None:
            if not relay.add(message.data[: wire.MAX_TEXT_CHARS], time.monotonic()):
                self.complain(f"dropped an alert: {MAX_WAITING} are already waiting")

        def poll() -> None:
            self._is_agent_alive = self.count_publishers(self.resolve_topic_name(wire.TRACE)) > 0
            relay.poll(time.monotonic())
            for name, courier in post.couriers.items():
                self.set_problem(name, f"{name} takes no alerts; check its address" if courier.failures else None)

        self.subscribe_json(wire.OUTGOING, wire.OutgoingPayload, on_request)
        self.create_subscription(String, wire.ALERT, on_plain_alert, RELIABLE)
        self.every(_REPEAT_S, poll)
        for courier in post.couriers.values():
            for is_urgent in (True, False):
                self.in_background(partial(self._carry, courier, is_urgent))

    def _carry(self, courier: Courier, is_urgent: bool) -> None:
        courier.work(is_urgent=is_urgent, is_agent_alive=self._is_agent_alive)


def _channel(broker: Broker, prefix: str) -> Channel:
    def send(envelope: Envelope) -> bool:
        return broker.send(f"{prefix}/{envelope.event}", json.dumps(envelope.as_json()))

    return Channel("the broker", send)
