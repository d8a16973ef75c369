"""A channel for each Apprise URL: ntfy, e-mail, Telegram and the rest. The URLs hold secrets, and are never shown."""

import copy
import hashlib
import json
import logging
import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError

from robot_agent import locales
from robot_agent.config import read_text
from robot_agent.errors import InputError, located
from robot_agent.locales.phrasebook import Phrasebook
from robot_agent.smart_home.channel import Channel, Envelope

FROM_ENVIRONMENT = "environment"
URLS_VARIABLE = "ROBOT_AGENT_APPRISE_URLS"
MAX_SERVICES = 20
_MAX_FILE_BYTES = 100_000
# Apprise's name for each event's gravity.
_GRAVITY = {"alert": "failure", "concern": "warning", "all_clear": "success", "summary": "info"}


def apprise_channels(source: str) -> list[Channel]:
    """`source` is an Apprise configuration file, or `FROM_ENVIRONMENT`."""
    if "://" in source:
        raise InputError(f"a URL holds secrets; name a file that lists it, or say `{FROM_ENVIRONMENT}`")
    try:
        import apprise
    except ImportError:
        raise InputError("Apprise is not installed; pip install 'robot_agent[apprise]'") from None
    # These logs quote URLs and messages.
    logging.getLogger("apprise").disabled = True
    logging.getLogger("urllib3").setLevel(logging.ERROR)
    # With no image, a receiver fetches none from Apprise's site.
    asset = apprise.AppriseAsset(app_id="robot_agent", app_desc="The home's robot", image_url_mask="", async_mode=False)
    is_file = source != FROM_ENVIRONMENT
    path = Path(source).expanduser() if source.startswith("~/") else Path(source)
    content = read_text(path, _MAX_FILE_BYTES) if is_file else ""
    channels: dict[str, Channel] = {}
    with located(source if is_file else URLS_VARIABLE):
        is_yaml = is_file and (path.suffix in (".yml", ".yaml") or "urls:" in content.split())
        entries = _yaml_entries(content) if is_yaml else _text_entries(content) if is_file else _variable_entries()
        # Apprise passes over what it cannot read, and then a carer would never be told. So each is read alone.
        for place, entry in entries:
            services: list[Any] = apprise.ConfigBase.config_parse(entry, asset, "yaml" if is_yaml else "text")[0]
            if not services or not all(service.enabled for service in services):
                raise InputError(f"{place} is not a URL that Apprise can use; check it with `apprise --dry-run`")
            channels |= {channel.name: channel for channel in map(_channel, services)}
        if not 0 < len(channels) <= MAX_SERVICES:
            raise InputError(f"holds {len(channels)} Apprise URLs; give from 1 to {MAX_SERVICES}")
    return list(channels.values())


def _variable_entries() -> Iterator[tuple[str, str]]:
    for number, url in enumerate(os.environ.get(URLS_VARIABLE, "").split(), 1):
        yield f"item {number}", url


def _text_entries(content: str) -> Iterator[tuple[str, str]]:
    for number, line in enumerate(map(str.strip, content.splitlines()), 1):
        if line.lower().startswith("include "):
            raise InputError(f"line {number}: `include` is not followed; list the URLs in this file")
        is_group_of_tags = "=" in line and ":" not in line and "/" not in line
        if line and not line.startswith(("#", ";")) and not is_group_of_tags:
            yield f"line {number}", line


def _yaml_entries(content: str) -> Iterator[tuple[str, str]]:
    try:
        whole = YAML(typ="safe").load(content)
    except (YAMLError, ValueError, RecursionError):
        raise InputError("is not valid YAML; correct it") from None
    if not isinstance(whole, dict) or not isinstance(whole.get("urls"), list):
        raise InputError("has no list of `urls`; add one")
    if "include" in whole:
        raise InputError("`include` is not followed; list the URLs in this file")
    for number, url in enumerate(whole["urls"], 1):
        yield f"item {number} of `urls`", json.dumps(whole | {"urls": [url]}, default=str, ensure_ascii=False)


def _channel(service: Any) -> Channel:
    from apprise import Apprise

    # Apprise reports the failure of an optional service as success.
    service.optional = False
    urgent = service
    if service.service_name == "ntfy" and service.priority == "default":
        # Only this makes a phone ring out.
        urgent = copy.copy(service)
        urgent.priority = "max"

    def send(envelope: Envelope) -> bool:
        language = envelope.language if envelope.language in locales.available() else locales.DEFAULT
        phrasebook = Phrasebook(locales.folder(language) / "phrasebook", {})
        title = phrasebook.say(f"alerts.{'trial' if envelope.is_test else envelope.event}")
        sender = Apprise([urgent if envelope.event == "alert" else service])
        return bool(sender.notify(envelope.text, title, _GRAVITY[envelope.event], "text"))

    # The same after a restart, whatever the order of the file.
    digest = hashlib.sha256(service.url(privacy=False).encode()).hexdigest()[:6]
    return Channel(f"{service.service_name} ({digest})", send, takes_heartbeats=False)
