"""Keeps other sites and other people out."""

import ipaddress
import secrets
import socket

from aiohttp import web
from aiohttp.typedefs import Handler, Middleware
from yarl import URL

MAX_REQUEST_BYTES = 16_384
FAMILY = "/family/"
_COOKIE = "robot_agent_token"
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}


def is_loopback(host: str) -> bool:
    address = _address(host)
    return address.is_loopback if address else host.lower() == "localhost"


async def add_headers(_: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(_HEADERS)


def guard(host: str, token: str | None) -> Middleware:
    """For a server that listens on `host`."""
    own_names = {host.lower(), socket.gethostname().lower(), f"{socket.gethostname().lower()}.local"}

    def is_ours(name: str) -> bool:
        """A foreign name that points here is how a page elsewhere would reach us. An address cannot be so pointed."""
        return is_loopback(name) or (not is_loopback(host) and (name in own_names or _address(name) is not None))

    def fits(given: str) -> bool:
        return token is not None and secrets.compare_digest(given.encode(errors="replace"), token.encode())

    @web.middleware
    async def check(request: web.Request, handler: Handler) -> web.StreamResponse:
        # The family's page has keys of its own, which no other site can make a browser send. So any name may reach it.
        if request.match_info.route.resource and request.match_info.route.resource.canonical.startswith(FAMILY):
            return await handler(request)
        asked, origin = request.headers.get("Host", ""), request.headers.get("Origin")
        if not is_ours(_host_of(asked)):
            raise web.HTTPForbidden(text="This Host is not the dashboard's. Open it by its address.")
        is_foreign = request.headers.get("Sec-Fetch-Site") in ("cross-site", "same-site") and request.path != "/"
        if is_foreign or origin not in (None, f"http://{asked}", f"https://{asked}"):
            raise web.HTTPForbidden(text="Requests from other sites are refused.")
        if (request.content_length or 0) > MAX_REQUEST_BYTES:
            raise web.HTTPRequestEntityTooLarge(MAX_REQUEST_BYTES, request.content_length or 0)
        if token and request.path == "/" and fits(request.query.get("token", "")):
            moved = web.Response(status=303, headers={"Location": "/"})
            moved.set_cookie(_COOKIE, token, httponly=True, samesite="Lax")
            return moved
        bearer = request.headers.get("Authorization", "").removeprefix("Bearer ")
        if token and not (fits(bearer) or fits(request.cookies.get(_COOKIE, ""))):
            raise web.HTTPUnauthorized(text="Open the link that the dashboard printed: it holds the token.")
        if request.method == "POST" and request.content_type != "application/json":
            raise web.HTTPUnsupportedMediaType(text="Send JSON.")
        return await handler(request)

    return check


def _host_of(header: str) -> str:
    try:
        return "" if set(header) & set("@/\\?#") else URL(f"http://{header}").host or ""
    except ValueError:
        return ""


def _address(host: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(host)
    except ValueError:
        return None
