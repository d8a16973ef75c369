"""Turns Home Assistant's areas, entities and aliases into a home's rooms' aliases and objects."""

import asyncio
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from robot_agent.config import fold
from robot_agent.errors import InputError
from robot_agent.home.layout import Home
from robot_agent.smart_home.home_assistant.entities import LEVELS, SERVICES, domain_of
from robot_agent.smart_home.home_assistant.session import FAULTS, connected, socket_url

# A plug may feed a freezer, so the owner must allow the others one by one.
_HARMLESS = ("light", "fan")
_OPENINGS = ("door", "window", "garage_door", "opening")
_PRESENCE = ("occupancy", "presence")


@dataclass
class Imported:
    """`rooms` and `objects` hold keys of the home's file. `unplaced` are areas that are none of its rooms."""

    rooms: dict[str, dict[str, Any]] = field(default_factory=dict)
    objects: dict[str, dict[str, Any]] = field(default_factory=dict)
    unplaced: list[str] = field(default_factory=list)


def import_entities(url: str, home: Home) -> Imported:
    """Objects that the home has already are left as they are."""
    try:
        areas, devices, entries, states = asyncio.run(_registries(socket_url(url)))
    except FAULTS as error:
        raise InputError(f"Home Assistant does not answer there ({type(error).__name__}); check the address") from None
    imported, rooms = Imported(), {}
    for area in areas:
        names = [fold(each) for each in (area["name"], *area.get("aliases", ()))]
        if (room := next(filter(None, map(home.room_named, names)), None)) is None:
            imported.unplaced.append(area["name"])
            continue
        rooms[area["area_id"]] = room
        if new := [each for each in names if not home.room_named(each)]:
            imported.rooms[room] = {"aliases": [*home.rooms[room].aliases, *new]}
    areas_of_devices = {each["id"]: each["area_id"] for each in devices}
    linked = {each.entity for each in home.objects.values()}
    for reported in states:
        entry = entries.get(reported["entity_id"]) or {}
        room = rooms.get(entry.get("area_id") or areas_of_devices.get(entry.get("device_id")))
        if room and reported["entity_id"] not in linked and not (entry["hidden_by"] or entry["entity_category"]):
            _add(imported, home, room, reported, entry)
    return imported


async def _registries(url: str) -> tuple[Any, Any, Any, Any]:
    async with connected(url) as session:
        areas, devices = [await session.ask(f"config/{kind}_registry/list") for kind in ("area", "device")]
        states = await session.ask("get_states")
        # Only an entity's full entry has its aliases.
        entities = [each["entity_id"] for each in states]
        return areas, devices, await session.ask("config/entity_registry/get_entries", entity_ids=entities), states


def _add(imported: Imported, home: Home, room: str, reported: Mapping[str, Any], entry: Mapping[str, Any]) -> None:
    entity, attributes = reported["entity_id"], reported["attributes"]
    domain = domain_of(entity)
    if domain == "binary_sensor" and attributes.get("device_class") in _PRESENCE:
        if not (home.rooms[room].entity or home.rooms[room].mqtt):
            imported.rooms.setdefault(room, {}).setdefault("entity", entity)
        return
    if not (states := _states(domain, attributes)):
        return
    own = fold(attributes.get("friendly_name") or entity.partition(".")[2])
    name = next(
        (each for each in (own, f"{room} {own}") if each not in (*home.objects, *imported.objects)), fold(entity)
    )
    aliases = [fold(each) for each in entry.get("aliases", ()) if each]
    keys = {"room": room, "states": states, "aliases": aliases, "sensor": True, "level": _level(domain, attributes)}
    switchable = {} if domain == "binary_sensor" else {"switchable": domain in _HARMLESS}
    imported.objects[name] = {key: value for key, value in keys.items() if value} | switchable | {"entity": entity}


def _states(domain: str, attributes: Mapping[str, Any]) -> list[str]:
    if domain == "binary_sensor":
        return ["closed", "open"] if attributes.get("device_class") in _OPENINGS else []
    if domain == "climate":
        return sorted(map(fold, attributes.get("hvac_modes", ())), key=lambda mode: mode != "off")
    return ["off", "on"] if domain == "media_player" else list(SERVICES.get(domain, ()))


def _level(domain: str, attributes: Mapping[str, Any]) -> dict[str, Any] | None:
    if domain == "climate" and "temperature" in attributes:
        return {"unit": "degrees", "range": [attributes["min_temp"], attributes["max_temp"]]}
    is_dimmable = set(attributes.get("supported_color_modes") or ()) - {"onoff"}
    return {"unit": "percent"} if is_dimmable or (domain in LEVELS and LEVELS[domain][0] in attributes) else None
