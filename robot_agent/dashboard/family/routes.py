"""The routes that the family's page calls. The key comes in a header, so that no proxy's log holds it."""

from collections.abc import Callable
from typing import Any

from aiohttp import web
from pydantic import BaseModel, Field
from pydantic_core import to_json

from robot_agent.config import fold
from robot_agent.dashboard.desk import Desk
from robot_agent.dashboard.editing import Editor
from robot_agent.dashboard.family import incidents, links
from robot_agent.dashboard.family.overview import Overview
from robot_agent.dashboard.forms import Filled
from robot_agent.dashboard.source import Source
from robot_agent.dashboard.writing import Writer
from robot_agent.errors import InputError
from robot_agent.home.layout import Role
from robot_agent.memory.audience import Audience, Listener


class _Chosen(BaseModel):
    id: int = Field(ge=0, lt=2**62)


class FamilyApi:
    def __init__(self, source: Source, writer: Writer) -> None:
        self._source, self._writer, self._desk = source, writer, Desk()

    def routes(self) -> list[web.RouteDef]:
        writes = (self.save, self.cancel, self.tick, self.claim)
        return [
            web.get("/family/api/page", self.page),
            *(web.post(f"/family/api/{each.__name__}", each) for each in writes),
        ]

    def close(self) -> None:
        self._desk.close()

    async def page(self, request: web.Request) -> web.Response:
        person, role, audience = await self._viewer(request)
        is_preview, source = role == "resident" and "carers" in request.query, self._source

        def read() -> bytes:
            stream = self._desk.stream(source.own_file(source.robot))
            with stream.store.snapshot():
                overview = Overview(self._writer.editor(stream, person, role, audience), as_carers_see_it=is_preview)
                return to_json(overview.page(is_robot_running=source.is_running))

        return web.Response(body=await self._desk.run(read), content_type="application/json")

    async def save(self, request: web.Request) -> web.Response:
        def save(editor: Editor, filled: Filled) -> None:
            filled.check([name for name, role in editor.home.residents.items() if role == "resident"])
            editor.save(filled)

        return await self._write(request, Filled, save)

    async def cancel(self, request: web.Request) -> web.Response:
        return await self._write(request, _Chosen, lambda editor, chosen: editor.cancel(chosen.id))

    async def tick(self, request: web.Request) -> web.Response:
        return await self._write(request, _Chosen, lambda editor, chosen: editor.tick_off(chosen.id))

    async def claim(self, request: web.Request) -> web.Response:
        return await self._write(request, _Chosen, lambda editor, chosen: incidents.claim(editor, chosen.id))

    async def _write(
        self, request: web.Request, body: type[BaseModel], work: Callable[[Editor, Any], None]
    ) -> web.Response:
        person, role, audience = await self._viewer(request)
        if role == "guest":
            raise InputError(self._source.language.say("errands.not_for_guests"))
        given, path = body.model_validate_json(await request.read()), self._source.own_file(self._source.robot)
        await self._writer.write(
            path, person, role, audience, lambda editor: work(editor, given), getattr(given, "once", "")
        )
        return web.json_response({})

    async def _viewer(self, request: web.Request) -> tuple[str, Role, Audience]:
        key, source = request.headers.get("Authorization", "").removeprefix("Bearer "), self._source
        path = source.own_file(source.robot)
        link = await self._desk.run(lambda: links.opened_by(self._desk.stream(path).store, key)) if path else None
        if link is None:
            raise web.HTTPUnauthorized(text=self._source.language.say("problems.link"))
        roles = source.home.residents
        person = next((name for name in roles if fold(name) == fold(link.person)), link.person)
        role = roles.get(person, link.role)
        return person, role, Audience((Listener(person, trusted=role != "guest"),))
