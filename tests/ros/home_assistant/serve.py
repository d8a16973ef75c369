"""Runs a real Home Assistant with a few of its demo devices, under its own Python. It prints a token once it is up."""

import asyncio
import sys
from datetime import timedelta
from importlib import import_module

from homeassistant import auth, bootstrap, config_entries, core, loader
from homeassistant.helpers import area_registry, entity_registry
from homeassistant.setup import async_setup_component

PLACES = {"light.bed_light": "Lounge", "light.kitchen_lights": "Kitchen"}
PLACES |= {"climate.hvac": "Lounge", "light.ceiling_lights": "Loft"}


async def main(folder, port):
    hass = core.HomeAssistant(folder)
    loader.async_setup(hass)
    hass.config.skip_pip = True
    hass.config_entries = config_entries.ConfigEntries(hass, {})
    await bootstrap.async_load_base_functionality(hass)
    hass.auth = await auth.auth_manager_from_config(hass, [], [])
    config = {"http": {"server_host": ["127.0.0.1"], "server_port": port}}
    for component in ("homeassistant", "http", "websocket_api", "config"):
        assert await async_setup_component(hass, component, config), component
    for domain in ("light", "climate", "weather"):
        assert await async_setup_component(hass, domain, config), domain
        # The demo integration as a whole needs many more packages.
        entities = []
        await import_module(f"homeassistant.components.demo.{domain}").async_setup_entry(hass, None, entities.extend)
        for entity in entities:
            entity._attr_name, entity._attr_device_info = getattr(entity.device_info, "name", entity.name), None
        await hass.data["entity_components"][domain].async_add_entities(entities)
    areas, registry = area_registry.async_get(hass), entity_registry.async_get(hass)
    for entity, name in PLACES.items():
        area = areas.async_get_or_create(name)
        registry.async_update_entity(entity, area_id=area.id)
    areas.async_update("lounge", aliases={"Snug"})
    registry.async_update_entity("light.bed_light", aliases=["Reading lamp"])
    await hass.async_start()
    if not (users := [each for each in await hass.auth.async_get_users() if not each.system_generated]):
        users = [await hass.auth.async_create_user("Robot", group_ids=["system-admin"])]
        kind, life = auth.models.TOKEN_TYPE_LONG_LIVED_ACCESS_TOKEN, timedelta(days=1)
        await hass.auth.async_create_refresh_token(
            users[0], client_name="robot", token_type=kind, access_token_expiration=life
        )
        hass.bus.async_fire("homeassistant_final_write")
        await hass.async_block_till_done()
    print("token:", hass.auth.async_create_access_token(next(iter(users[0].refresh_tokens.values()))), flush=True)
    await asyncio.Event().wait()


asyncio.run(main(sys.argv[1], int(sys.argv[2])))
