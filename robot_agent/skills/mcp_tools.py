"""Calls tools on the MCP servers that a profile names. Only the profile says what a tool is for."""

import asyncio
import os
from collections.abc import Mapping
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from pydantic import Field, PrivateAttr, ValidationInfo, model_validator

from robot_agent.config import Settings
from robot_agent.errors import InputError

CALL_LIMIT_S = 30


class McpServer(Settings):
    """A `command` runs in the profile's folder, and is given only the variables named in `environment`."""

    command: tuple[str, ...] = ()
    environment: tuple[str, ...] = ()
    url: str | None = Field(None, pattern=r"^https?://")
    _folder: Path | None = PrivateAttr(None)

    @model_validator(mode="after")
    def _check(self, info: ValidationInfo) -> "McpServer":
        if bool(self.command) == bool(self.url):
            raise ValueError("give either `command` or `url`")
        self._folder = (info.context or {}).get("folder", self._folder)
        return self

    def address(self) -> Any:
        from mcp import StdioServerParameters

        given = {name: os.environ[name] for name in self.environment if name in os.environ}
        return self.url or StdioServerParameters(
            command=self.command[0], args=list(self.command[1:]), env=given, cwd=self._folder
        )


class ToolError(Exception):
    """The tool itself says that it failed."""


class McpTools:
    def __init__(self, servers: Mapping[str, McpServer]) -> None:
        if servers and not find_spec("mcp"):
            raise InputError("the profile's mcp: the mcp package is not installed; pip install 'robot_agent[mcp]'")
        self._servers = servers

    def call(self, tool: str, arguments: Mapping[str, Any]) -> str:
        """Each call connects afresh, so a server may come and go over the years."""
        server, _, name = tool.partition("/")
        return asyncio.run(asyncio.wait_for(_call(self._servers[server], name, dict(arguments)), CALL_LIMIT_S))


async def _call(server: McpServer, name: str, arguments: dict[str, Any]) -> str:
    from mcp import Client

    async with Client(server.address()) as client:
        result = await client.call_tool(name, arguments)
    text = " ".join(each.text for each in result.content if each.type == "text")
    if result.is_error:
        raise ToolError(text[:200])
    return text
