"""The home's objects and presence sensors on an MQTT broker."""

import json
import os
from collections.abc import Callable
from typing import Any
from urllib.parse import urlsplit

from robot_agent.config import fold
from robot_agent.errors import InputError
from robot_agent.home.layout import Home, MqttLink

_MAX_PAYLOAD_BYTES = 16_000
_PORTS = {"mqtt": 1883, "mqtts": 8883}
_ACKNOWLEDGE_S = 5.0
_OCCUPANCY = dict.fromkeys(("on", "true", "1", "occupied", "detected"), True)
_OCCUPANCY |= dict.fromkeys(("off", "false", "0", "empty", "clear"), False)


class Broker:
    """Connects, and reconnects, on a thread of its own. `states` and `occupancy` hold what was last reported."""

    def __init__(self, url: str, home: Home, status_topic: str, complain: Callable[[str], None]) -> None:
        try:
            from paho.mqtt.client import Client
            from paho.mqtt.enums import CallbackAPIVersion
        except ImportError:
            raise InputError("parameter mqtt: paho-mqtt 2 is not installed; pip install 'robot_agent[mqtt]'") from None
        scheme, host, port = _address(url)
        self._home, self._status_topic, self._complain = home, status_topic, complain
        self.states: dict[str, str] = {}
        self.occupancy: dict[str, bool | None] = {name: None for name, room in home.rooms.items() if room.mqtt}
        self._client = client = Client(CallbackAPIVersion.VERSION2)
        if user := os.environ.get("ROBOT_AGENT_MQTT_USER"):
            client.username_pw_set(user, os.environ.get("ROBOT_AGENT_MQTT_PASSWORD"))
        if scheme == "mqtts":
            client.tls_set()
        client.will_set(status_topic, "offline", qos=1, retain=True)
        client.reconnect_delay_set(1, 15)
        client.on_connect, client.on_disconnect, client.on_message = self._on_connect, self._on_lost, self._on_message
        client.connect_async(host, port, keepalive=15)
        client.loop_start()

    @property
    def is_connected(self) -> bool:
        return self._client.is_connected()

    def close(self) -> None:
        self.send(self._status_topic, "offline", retain=True)
        self._client.disconnect()
        self._client.loop_stop()

    def send(self, topic: str, text: str, *, retain: bool = False) -> bool:
        """Whether the broker took it. Blocks for a few seconds at most."""
        if not self.is_connected:
            return False
        try:
            (sent := self._client.publish(topic, text, qos=1, retain=retain)).wait_for_publish(_ACKNOWLEDGE_S)
            return sent.is_published()
        except (RuntimeError, ValueError):
            return False

    def switch_off(self, name: str) -> None:
        """Only now or never: a command that waited for the broker might switch off what someone has begun to use."""
        described = self._home.objects.get(name)
        if not (described and described.switch_off != "never" and described.mqtt and described.mqtt.command_topic):
            self._complain("refused a command; the home gives that object no `switch_off` and `command_topic`")
            return
        link, state = described.mqtt, described.states[0]
        value = link.payloads.get(state, state)
        self._client.publish(str(link.command_topic), json.dumps({link.key: value}) if link.key else value, qos=0)

    def _on_connect(self, client: Any, _data: Any, _flags: Any, reason: Any, _properties: Any) -> None:
        if reason.is_failure:
            self._complain(f"the MQTT broker refused ({reason}); check ROBOT_AGENT_MQTT_USER and its password")
            return
        links = [
            *(each.mqtt for each in self._home.objects.values()),
            *(each.mqtt for each in self._home.rooms.values()),
        ]
        for topic in {link.state_topic for link in links if link}:
            client.subscribe(topic, qos=1)
        client.publish(self._status_topic, "online", qos=1, retain=True)

    def _on_lost(self, *_: Any) -> None:
        self.occupancy = dict.fromkeys(self.occupancy)

    def _on_message(self, _client: Any, _data: Any, message: Any) -> None:
        for name, described in self._home.objects.items():
            if described.mqtt and described.mqtt.state_topic == message.topic:
                if (state := _value(described.mqtt, message.payload)) in described.states:
                    self.states[name] = state
                else:
                    self._complain(f"MQTT: a payload is none of the {name}'s states; set `key` or `payloads` for it")
        for name, room in self._home.rooms.items():
            if room.mqtt and room.mqtt.state_topic == message.topic:
                self.occupancy[name] = _OCCUPANCY.get(_value(room.mqtt, message.payload))


def _address(url: str) -> tuple[str, str, int]:
    # What was typed is not repeated, since it may hold a password.
    try:
        parts = urlsplit(url)
        if parts.scheme in _PORTS and parts.hostname and not parts.username:
            return parts.scheme, parts.hostname, parts.port or _PORTS[parts.scheme]
    except ValueError:
        pass
    raise InputError("parameter mqtt: write it like mqtt://HOST:1883, and put any login in the environment")


def _value(link: MqttLink, payload: bytes) -> str:
    text = payload[:_MAX_PAYLOAD_BYTES].decode("utf-8-sig", errors="replace")
    if link.key:
        try:
            text = str(json.loads(text)[link.key])
        except (ValueError, KeyError, TypeError, RecursionError):
            return ""
    return next((state for state, value in link.payloads.items() if fold(value) == fold(text)), fold(text))
