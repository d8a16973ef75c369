"""One logged-in connection: commands with their results, and events."""

import asyncio
import os
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from itertools import count
from typing import Any
from urllib.parse import urlsplit

import aiohttp

from robot_agent.errors import InputError

TOKEN_VARIABLE = "ROBOT_AGENT_HOME_ASSISTANT_TOKEN"
# What the other end, or the way there, can cause.
FAULTS = (aiohttp.ClientError, asyncio.TimeoutError, OSError, ValueError, KeyError, TypeError)
_TIMEOUT_S, _HEARTBEAT_S = 20, 15
_MAX_MESSAGE_BYTES = 50_000_000


class Session:
    """Only one task at a time may wait on it."""

    def __init__(self, socket: aiohttp.ClientWebSocketResponse) -> None:
        self._socket, self._ids = socket, count(1)
        self._waiting: deque[dict[str, Any]] = deque()

    async def send(self, kind: str, **fields: Any) -> int:
        """Its result will come as a message."""
        await self._socket.send_json({"id": (number := next(self._ids)), "type": kind, **fields})
        return number

    async def ask(self, kind: str, **fields: Any) -> Any:
        number = await self.send(kind, **fields)
        while (message := await self._socket.receive_json(timeout=_TIMEOUT_S)).get("id") != number:
            self._waiting.append(message)
        if not message["success"]:
            raise InputError(f"Home Assistant refused {kind} ({message['error']['code']})")
        return message["result"]

    async def next_message(self) -> dict[str, Any]:
        return self._waiting.popleft() if self._waiting else dict(await self._socket.receive_json())


def socket_url(url: str) -> str:
    # What was typed is not repeated, since it may hold a password.
    try:
        parts = urlsplit(url)
        if parts.scheme in ("http", "https") and parts.hostname and not parts.username and parts.port != 0:
            if not os.environ.get(TOKEN_VARIABLE):
                raise InputError(f"set {TOKEN_VARIABLE} to a long-lived access token from your Home Assistant profile")
            return f"{parts.scheme}://{parts.netloc}/api/websocket"
    except ValueError:
        pass
    raise InputError("write Home Assistant's address like http://HOST:8123, and put its token in the environment")


@asynccontextmanager
async def connected(url: str) -> AsyncIterator[Session]:
    """`url` is from `socket_url`."""
    async with (
        aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(total=_TIMEOUT_S)) as client,
        client.ws_connect(url, heartbeat=_HEARTBEAT_S, max_msg_size=_MAX_MESSAGE_BYTES) as socket,
    ):
        await socket.receive_json(timeout=_TIMEOUT_S)
        await socket.send_json({"type": "auth", "access_token": os.environ[TOKEN_VARIABLE].strip()})
        if (await socket.receive_json(timeout=_TIMEOUT_S))["type"] != "auth_ok":
            raise InputError(f"Home Assistant refused the token; check {TOKEN_VARIABLE}")
        yield Session(socket)
