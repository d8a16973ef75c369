"""Serves the page on a thread of its own, beside whatever feeds it."""

import asyncio
import logging
import os
import re
import secrets
import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from aiohttp import web
from aiohttp.http_exceptions import HttpProcessingError
from aiohttp.typedefs import Handler

from robot_agent.dashboard.api import Api, explain_errors
from robot_agent.dashboard.guards import MAX_REQUEST_BYTES, add_headers, guard, is_loopback
from robot_agent.dashboard.source import Source
from robot_agent.errors import InputError
from robot_agent.speech.settings import SpeechSettings

USUAL_PORT = 8765
_TOKEN_VARIABLE = "ROBOT_AGENT_TOKEN"
_STATIC = Path(__file__).parent / "static"
_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_log = logging.getLogger(__name__)
# A malformed or over-long request has been refused, and is no fault of ours.
_log.addFilter(lambda record: not (record.exc_info and isinstance(record.exc_info[1], HttpProcessingError)))


@contextmanager
def serving(source: Source, host: str, port: int, speech: SpeechSettings, shows_confidences: bool) -> Iterator[str]:
    """Gives the link to open, which holds the token if there is one."""
    token = os.environ.get(_TOKEN_VARIABLE) or (None if is_loopback(host) else secrets.token_urlsafe(24))
    if token and not re.fullmatch(r"[\w-]{16,200}", token, re.ASCII):
        raise InputError(f"{_TOKEN_VARIABLE}: give 16 to 200 letters, digits, - or _")
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, TypeError) as error:
        raise InputError(f"cannot listen on {host[:100]} port {port} ({error}); choose another host or port") from None
    api = Api(source, speech, shows_confidences)
    app = web.Application(middlewares=[guard(host, token), explain_errors], client_max_size=MAX_REQUEST_BYTES)
    app.on_response_prepare.append(add_headers)
    app.add_routes(api.routes())
    for file in (each for each in _STATIC.iterdir() if each.suffix in _TYPES):
        app.router.add_get("/" if file.name == "index.html" else f"/{file.name}", _sender(file))
    loop, runner = asyncio.new_event_loop(), web.AppRunner(app, access_log=None, logger=_log, shutdown_timeout=1)
    loop.run_until_complete(runner.setup())
    loop.run_until_complete(web.SockSite(runner, listener).start())
    warming = loop.create_task(api.warm_up())
    thread = threading.Thread(target=loop.run_forever, daemon=True)
    thread.start()
    name = socket.gethostname() if host in ("0.0.0.0", "::", "") else f"[{host}]" if ":" in host else host
    try:
        yield f"http://{name}:{listener.getsockname()[1]}/" + (f"?token={token}" if token else "")
    finally:
        loop.call_soon_threadsafe(warming.cancel)
        asyncio.run_coroutine_threadsafe(runner.cleanup(), loop).result()
        api.close()
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        loop.close()


def _sender(file: Path) -> Handler:
    text = file.read_text(encoding="utf-8")

    async def send(_: web.Request) -> web.Response:
        return web.Response(text=text, content_type=_TYPES[file.suffix])

    return send
