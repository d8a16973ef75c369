"""Reads and writes MQTT payloads: a bare value, or JSON as Zigbee2MQTT speaks it."""

import json
import math
from collections.abc import Mapping
from typing import Any

from robot_agent.config import fold
from robot_agent.home.layout import HomeObject, MqttLink


def state_in(link: MqttLink, text: str) -> str | None:
    """None where the message is about something else."""
    value = _at(text, link.key) if link.key else text
    if value is None:
        return None
    return next((state for state, each in link.payloads.items() if fold(each) == fold(str(value))), fold(str(value)))


def level_in(described: HomeObject, link: MqttLink, text: str) -> float | None:
    value: Any = _at(text, link.level_key) if link.level_key and described.level else None
    try:
        level = float(value) / _scale(described, link)
    except (TypeError, ValueError, OverflowError):
        return None
    return round(level, 0 if link.level_scale else 1) if math.isfinite(level) else None


def command(described: HomeObject, link: MqttLink, state: str | None, level: float | None) -> str:
    values: dict[str, Any] = {}
    if state is not None:
        if not link.key:
            return link.payloads.get(state, state)
        values[link.key] = link.payloads.get(state, state)
    if level is not None and link.level_key:
        scaled = level * _scale(described, link)
        values[link.level_key] = round(scaled) if link.level_scale or scaled.is_integer() else scaled
    return json.dumps(nested(values))


def nested(values: Mapping[str, Any]) -> dict[str, Any]:
    whole: dict[str, Any] = {}
    for key, value in values.items():
        *path, last = key.split(".")
        inner = whole
        for step in path:
            inner = inner.setdefault(step, {})
        inner[last] = value
    return whole


def _scale(described: HomeObject, link: MqttLink) -> float:
    return link.level_scale / described.level.range[1] if link.level_scale and described.level else 1.0


def _at(text: str, key: str) -> Any:
    """A key that really holds a dot comes first."""
    try:
        value = json.loads(text)
        for step in [key] if key in value else key.split("."):
            value = value[step]
    except (ValueError, KeyError, TypeError, RecursionError):
        return None
    return value
