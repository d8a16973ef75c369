"""Turns bad input into a plain message, and names the field that it belongs to."""

from aiohttp import web
from aiohttp.typedefs import Handler
from pydantic import ValidationError

from robot_agent.errors import InputError
from robot_agent.locales.en.phrases import say

_FIELDS = {
    "to": "to",
    "list": "list",
    "what": "what",
    "text": "what",
    "due": "due",
    "skip_to": "due",
    "repeat": "repeat",
}


class FieldError(InputError):
    """`why` is a key of the phrasebook's `problems`, and by default the field's own."""

    def __init__(self, field: str, why: str | None = None) -> None:
        super().__init__(say(f"problems.{why or field}"))
        self.field = field


@web.middleware
async def explain_errors(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        return await handler(request)
    except ValidationError as error:
        first = error.errors()[0]
        field = _FIELDS.get(str(next(iter(first["loc"]), "")), "")
        why = "too_long" if first["type"] == "string_too_long" else field or "unreadable"
        raise web.HTTPBadRequest(text=say(f"problems.{why}"), headers={"X-Field": field}) from None
    except InputError as error:
        raise web.HTTPBadRequest(text=str(error), headers={"X-Field": getattr(error, "field", "")}) from None
