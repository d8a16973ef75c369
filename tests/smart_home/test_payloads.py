"""MQTT payloads, bare and as Zigbee2MQTT writes them."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from robot_agent.home.layout import HomeObject, MqttLink
from robot_agent.smart_home.payloads import command, level_in, state_in

LAMP = HomeObject(room="hall", states=["off", "on"], switchable=True, level={})
LINK = MqttLink(state_topic="lamp", key="state", level_key="light.brightness", level_scale=254)


@pytest.mark.parametrize(
    ("key", "payload", "state"),
    [
        (None, "ON", "on"),
        ("update.state", '{"state": "OFF", "update": {"state": "idle"}}', "idle"),
        ("a.b", '{"a.b": "Open", "a": {"b": "shut"}}', "open"),
        ("contact", '{"contact": false}', "false"),
        ("state", '{"battery": 80}', None),
        ("state", '{"state": null}', None),
    ],
)
def test_a_state_is_read_from_its_key(key, payload, state):
    assert state_in(MqttLink(state_topic="t", key=key), payload) == state


@given(st.integers(0, 100))
def test_a_level_that_is_sent_reads_back_the_same(level):
    sent = command(LAMP, LINK, "on", float(level))
    assert isinstance(json.loads(sent)["light"]["brightness"], int)
    assert (state_in(LINK, sent), level_in(LAMP, LINK, sent)) == ("on", level)


@given(st.text() | st.from_type(float).map(lambda number: json.dumps({"light": {"brightness": number}})))
def test_no_payload_gives_a_level_that_is_no_number(payload):
    assert (level := level_in(LAMP, LINK, payload)) is None or abs(level) < float("inf")
