"""Turns bad input into a plain message, and names the field that it belongs to."""

from aiohttp import web
from aiohttp.typedefs import Handler, Middleware
from pydantic import ValidationError

from robot_agent.dialogue.language import Language
from robot_agent.errors import InputError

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
        super().__init__(why or field)
        self.field, self.why = field, why or field


def explaining_errors(language: Language) -> Middleware:
    def refusal(why: str, field: str) -> web.HTTPBadRequest:
        return web.HTTPBadRequest(text=language.say(f"problems.{why}"), headers={"X-Field": field})

    @web.middleware
    async def explain(request: web.Request, handler: Handler) -> web.StreamResponse:
        try:
            return await handler(request)
        except ValidationError as error:
            first = error.errors()[0]
            field = _FIELDS.get(str(next(iter(first["loc"]), "")), "")
            raise refusal("too_long" if first["type"] == "string_too_long" else field or "unreadable", field) from None
        except FieldError as error:
            raise refusal(error.why, error.field) from None
        except InputError as error:
            raise web.HTTPBadRequest(text=str(error), headers={"X-Field": ""}) from None

    return explain
