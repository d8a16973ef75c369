"""The home's objects and presence sensors on an MQTT broker."""

import json
import os
from collections.abc import Callable
from typing import Any
from urllib.parse import urlsplit

from robot_agent.errors import InputError
from robot_agent.home.layout import Home, HomeObject
from robot_agent.messages import ObjectState
from robot_agent.smart_home.hub import Reports
from robot_agent.smart_home.payloads import command, level_in, nested, state_in

_MAX_PAYLOAD_BYTES = 16_000
_PORTS = {"mqtt": 1883, "mqtts": 8883}
_ACKNOWLEDGE_S = 5.0


class Broker:
    """Connects, and reconnects, on a thread of its own."""

    def __init__(self, url: str, home: Home, status_topic: str, complain: Callable[[str], None]) -> None:
        try:
            from paho.mqtt.client import Client
            from paho.mqtt.enums import CallbackAPIVersion
        except ImportError:
            raise InputError("parameter mqtt: paho-mqtt 2 is not installed; pip install 'robot_agent[mqtt]'") from None
        scheme, host, port = _address(url)
        self._home, self._status_topic, self._complain = home, status_topic, complain
        self.reports = Reports(occupancy={name: None for name, room in home.rooms.items() if room.mqtt})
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

    def switch(self, name: str, state: str | None, level: float | None) -> None:
        described = self._home.objects[name]
        if not (described.mqtt and (topic := _command_topic(described))):
            self._complain(f"MQTT: the {name} has no `command_topic`; give it one")
        elif level is not None and not described.mqtt.level_key:
            self._complain(f"MQTT: the {name} has no `level_key`; give it one")
        else:
            self._client.publish(topic, command(described, described.mqtt, state, level), qos=0)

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
        # Zigbee2MQTT retains no state unless it is told to, but answers when asked.
        for described in self._home.objects.values():
            if (link := described.mqtt) and link.key and not link.command_topic and _command_topic(described):
                client.publish(f"{link.state_topic}/get", json.dumps(nested({link.key: ""})))
        client.publish(self._status_topic, "online", qos=1, retain=True)

    def _on_lost(self, *_: Any) -> None:
        self.reports.lose()

    def _on_message(self, _client: Any, _data: Any, message: Any) -> None:
        text = message.payload[:_MAX_PAYLOAD_BYTES].decode("utf-8-sig", errors="replace")
        for name, described in self._home.objects.items():
            if (link := described.mqtt) and link.state_topic == message.topic:
                last = self.reports.objects.get(name)
                state, level = state_in(link, text), level_in(described, link, text)
                if state is None and last:
                    state = last.state
                if state and state in described.states:
                    self.reports.objects[name] = ObjectState(
                        name, state, last.level if last and level is None else level
                    )
                else:
                    self._complain(f"MQTT: a payload is none of the {name}'s states; set `key` or `payloads` for it")
        for name, room in self._home.rooms.items():
            if (
                room.mqtt
                and room.mqtt.state_topic == message.topic
                and (state := state_in(room.mqtt, text)) is not None
            ):
                self.reports.sense_presence(name, state)


def _command_topic(described: HomeObject) -> str | None:
    if (link := described.mqtt) is None:
        return None
    return link.command_topic or (f"{link.state_topic}/set" if described.switchable and link.key else None)


def _address(url: str) -> tuple[str, str, int]:
    # What was typed is not repeated, since it may hold a password.
    try:
        parts = urlsplit(url)
        if parts.scheme in _PORTS and parts.hostname and not parts.username:
            return parts.scheme, parts.hostname, parts.port or _PORTS[parts.scheme]
    except ValueError:
        pass
    raise InputError("parameter mqtt: write it like mqtt://HOST:1883, and put any login in the environment")
