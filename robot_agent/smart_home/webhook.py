"""The channel that posts JSON to a URL."""

import os

import httpx

from robot_agent.errors import InputError
from robot_agent.smart_home.channel import Channel, Envelope

_ANSWER_S = 10.0


def webhook(url: str) -> Channel:
    try:
        address = httpx.URL(url)
    except httpx.InvalidURL:
        address = httpx.URL()
    if address.scheme not in ("http", "https") or not address.host:
        raise InputError("not a web address; begin it with https://")
    token = os.environ.get("ROBOT_AGENT_WEBHOOK_TOKEN")
    try:
        client = httpx.Client(headers={"Authorization": f"Bearer {token}"} if token else {}, timeout=_ANSWER_S)
    except ValueError:
        raise InputError("ROBOT_AGENT_WEBHOOK_TOKEN or a proxy setting cannot be used; correct it") from None

    def send(envelope: Envelope) -> bool:
        try:
            with client.stream("POST", address, json=envelope.as_json()) as answer:
                return answer.is_success
        except (httpx.HTTPError, OSError, ValueError):
            return False

    return Channel("the webhook", send)
