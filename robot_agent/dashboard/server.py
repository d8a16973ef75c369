"""Serves the pages on a thread of their own, beside whatever feeds them."""

import asyncio
import logging
import os
import re
import secrets
import socket
import threading
from collections.abc import Callable, Coroutine, Iterable, Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from aiohttp import web
from aiohttp.http_exceptions import HttpProcessingError
from aiohttp.typedefs import Handler, Middleware

from robot_agent.dashboard.api import Api
from robot_agent.dashboard.family.routes import FamilyApi
from robot_agent.dashboard.guards import FAMILY, MAX_REQUEST_BYTES, add_headers, guard, is_loopback
from robot_agent.dashboard.problems import explaining_errors
from robot_agent.dashboard.source import Source
from robot_agent.dashboard.writing import Writer
from robot_agent.errors import InputError
from robot_agent.profile import Profile

USUAL_PORT = 8765
_TOKEN_VARIABLE = "ROBOT_AGENT_TOKEN"
_STATIC = Path(__file__).parent / "static"
_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_FAMILY_FILES = ("family.js", "family.css", "colours.css", "dom.js", "form.js", "icon.svg")
_log = logging.getLogger(__name__)
# A malformed or over-long request has been refused, and is no fault of ours.
_log.addFilter(lambda record: not (record.exc_info and isinstance(record.exc_info[1], HttpProcessingError)))


@contextmanager
def serving(
    source: Source, host: str, port: int, profile: Profile, shows_confidences: bool, family_port: int = 0
) -> Iterator[str]:
    """Gives the link to open, which holds the token if there is one. `family_port` serves the family's page alone."""
    token = os.environ.get(_TOKEN_VARIABLE) or (None if is_loopback(host) else secrets.token_urlsafe(24))
    if token and not re.fullmatch(r"[\w-]{16,200}", token, re.ASCII):
        raise InputError(f"{_TOKEN_VARIABLE}: give 16 to 200 letters, digits, - or _")
    profile, explain = profile.in_locale(source.language.code), explaining_errors(source.language)
    with ExitStack() as stack:
        listeners = [stack.enter_context(_listening(host, each)) for each in (port, *filter(None, [family_port]))]
        writer = stack.enter_context(closing(Writer(source, profile)))
        api = stack.enter_context(closing(Api(source, writer, profile.speech, shows_confidences)))
        family = stack.enter_context(closing(FamilyApi(source, writer)))
        family_routes = [*family.routes(), *_files(FAMILY, "family.html", _FAMILY_FILES)]
        own_routes = [*api.routes(), *_files("/", "index.html", [each.name for each in _STATIC.iterdir()])]
        apps = [
            _application([*own_routes, *family_routes], guard(host, token), explain),
            _application(family_routes, explain),
        ]
        stack.enter_context(_running(list(zip(apps, listeners, strict=False)), api.warm_up))
        name = socket.gethostname() if host in ("0.0.0.0", "::", "") else f"[{host}]" if ":" in host else host
        yield f"http://{name}:{listeners[0].getsockname()[1]}/" + (f"?token={token}" if token else "")


def _listening(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, TypeError) as error:
        raise InputError(f"cannot listen on {host[:100]} port {port} ({error}); choose another host or port") from None


def _application(routes: list[web.RouteDef], *middlewares: Middleware) -> web.Application:
    app = web.Application(middlewares=middlewares, client_max_size=MAX_REQUEST_BYTES)
    app.on_response_prepare.append(add_headers)
    app.add_routes(routes)
    return app


@contextmanager
def _running(
    sites: list[tuple[web.Application, socket.socket]], warm_up: Callable[[], Coroutine[None, None, None]]
) -> Iterator[None]:
    loop, runners = asyncio.new_event_loop(), []
    for app, listener in sites:
        runners.append(runner := web.AppRunner(app, access_log=None, logger=_log, shutdown_timeout=1))
        loop.run_until_complete(runner.setup())
        loop.run_until_complete(web.SockSite(runner, listener).start())
    warming = loop.create_task(warm_up())
    thread = threading.Thread(target=loop.run_forever, daemon=True)
    thread.start()
    try:
        yield
    finally:
        loop.call_soon_threadsafe(warming.cancel)
        for runner in runners:
            asyncio.run_coroutine_threadsafe(runner.cleanup(), loop).result()
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        loop.close()


def _files(prefix: str, page: str, names: Iterable[str]) -> list[web.RouteDef]:
    parts = [name for name in names if Path(name).suffix in _TYPES.keys() - {".html"}]
    return [
        web.get(prefix, _sender(_STATIC / page)),
        *(web.get(prefix + name, _sender(_STATIC / name)) for name in parts),
    ]


def _sender(file: Path) -> Handler:
    text = file.read_text(encoding="utf-8")

    async def send(_: web.Request) -> web.Response:
        return web.Response(text=text, content_type=_TYPES[file.suffix])

    return send
