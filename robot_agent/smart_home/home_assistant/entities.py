"""What each domain's states and attributes mean, and which service sets them."""

import math
from collections.abc import Iterator, Mapping
from typing import Any

from robot_agent.config import fold
from robot_agent.home.layout import HomeObject

_ON_OFF = {"off": "turn_off", "on": "turn_on"}
# By domain: each state, the usual one first, with the service that brings it about.
SERVICES = {
    **dict.fromkeys(("light", "switch", "fan", "input_boolean", "humidifier"), _ON_OFF),
    "lock": {"locked": "lock", "unlocked": "unlock"},
    "cover": {"closed": "close_cover", "open": "open_cover"},
    "valve": {"closed": "close_valve", "open": "open_valve"},
}
# By domain: the attribute that holds the level and what it is worth, and the service and field that set it.
LEVELS = {
    "light": ("brightness", 100 / 255, "turn_on", "brightness_pct"),
    "fan": ("percentage", 1, "set_percentage", "percentage"),
    "cover": ("current_position", 1, "set_cover_position", "position"),
    "climate": ("temperature", 1, "set_temperature", "temperature"),
}


def domain_of(entity: str) -> str:
    return entity.partition(".")[0]


def state_of(described: HomeObject, reported: Mapping[str, Any]) -> str | None:
    """A binary sensor's `off` and `on` stand for the object's first and second states. None while it is unavailable."""
    state, domain = fold(reported["state"]), domain_of(reported["entity_id"])
    if state in described.states:
        return state
    if domain == "binary_sensor" and state in _ON_OFF and len(described.states) > 1:
        return described.states[state == "on"]
    is_running = domain in ("climate", "media_player") and state not in ("unavailable", "unknown", "off")
    return "on" if is_running and "on" in described.states else None


def level_of(reported: Mapping[str, Any]) -> float | None:
    attribute, worth, _, _ = LEVELS.get(domain_of(reported["entity_id"]), ("", 1, "", ""))
    level = number_in(reported["attributes"], attribute)
    return None if level is None else round(level * worth, 1 if worth == 1 else 0)


def number_in(values: Mapping[str, Any], key: str) -> float | None:
    value = values.get(key)
    return float(value) if isinstance(value, int | float) and math.isfinite(value) else None


def calls_for(entity: str, state: str | None, level: float | None) -> Iterator[tuple[str, dict[str, Any]]]:
    """Services of the entity's own domain, with their data."""
    domain = domain_of(entity)
    if level is not None and domain in LEVELS:
        _, _, service, field = LEVELS[domain]
        yield service, {field: level if domain == "climate" else round(level)}
    elif state and domain == "climate" and state != "on":
        yield "set_hvac_mode", {"hvac_mode": state.replace(" ", "_")}
    elif service := SERVICES.get(domain, _ON_OFF).get(state or "", ""):
        yield service, {}
