"""The routes that the page calls. They are private to it."""

import json
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from functools import partial
from typing import Annotated, Any, Literal

from aiohttp import web
from pydantic import BaseModel, ConfigDict, Field

from robot_agent.config import one_of
from robot_agent.dashboard import editing, forms
from robot_agent.dashboard.desk import Desk
from robot_agent.dashboard.problems import FieldError
from robot_agent.dashboard.reading import Reading
from robot_agent.dashboard.replay import LocalTime
from robot_agent.dashboard.scene import lines, scene
from robot_agent.dashboard.source import Source, Steering
from robot_agent.dashboard.writing import Writer
from robot_agent.dialogue.reading import MAX_UTTERANCE_CHARS
from robot_agent.errors import InputError
from robot_agent.memory.audience import HOUSEHOLD, INWARD
from robot_agent.memory.record import check_time
from robot_agent.memory.stream import MemoryStream
from robot_agent.speech.settings import SpeechSettings

_Id = Annotated[int, Field(ge=0, lt=2**62)]
_respond = partial(web.json_response, dumps=partial(json.dumps, default=datetime.isoformat))


class _Asked(BaseModel):
    """Every parameter that a route may take, from the query or the body."""

    model_config = ConfigDict(str_strip_whitespace=True)
    agent: str | None = None
    at: LocalTime | None = None
    query: str = Field(default="", max_length=500)
    kind: Literal["observation", "reflection", "plan"] | None = None
    id: _Id | None = None
    name: str = Field(default="", max_length=100)
    text: str = Field(default="", max_length=MAX_UTTERANCE_CHARS)


class Api:
    def __init__(self, source: Source, writer: Writer, speech: SpeechSettings, shows_confidences: bool) -> None:
        self._source, self._writer, self._speech = source, writer, speech
        self._audience = INWARD if shows_confidences else HOUSEHOLD
        self._quick, self._searching, self._speaking = Desk(), Desk(), Desk()
        self._voice: Any = None

    def routes(self) -> list[web.RouteDef]:
        reads = (self.floor, self.state, self.today, self.memories, self.tree, self.why, self.people, self.export)
        writes = (self.say, self.steer, self.commit, self.cancel, self.forget)
        return [
            *(web.get(f"/api/{handler.__name__}", handler) for handler in (*reads, self.speech)),
            *(web.post(f"/api/{handler.__name__}", handler) for handler in writes),
        ]

    async def warm_up(self) -> None:
        """Reading the index of a large file takes seconds, which the first search should not."""
        with suppress(InputError):
            await self._read(_Asked(), lambda reading: reading.search("home", None), self._searching)

    def close(self) -> None:
        for desk in (self._quick, self._searching, self._speaking):
            desk.close()

    async def floor(self, _: web.Request) -> web.Response:
        return _respond(self._source.replay.plan.model_dump())

    async def state(self, request: web.Request) -> web.Response:
        at = _query(request).at
        state = await self._quick.run(lambda: scene(self._source, at, self._audience, self._own_stream))
        return _respond(state | {"confidences": not self._audience.listeners})

    async def today(self, request: web.Request) -> web.Response:
        asked = _query(request)
        is_own = self._source.own_file(self._agent(asked)) is not None

        def read(reading: Reading) -> dict[str, Any]:
            people = reading.people(self._source.residents())
            form = forms.described(
                "reminder", [name for name in people if name != self._source.user_name], self._source.language
            )
            return {"plan": reading.plan(), "commitments": reading.commitments() if is_own else None, "form": form}

        return _respond(await self._read(asked, read))

    async def memories(self, request: web.Request) -> web.Response:
        asked = _query(request)
        if asked.query:
            return _respond(await self._read(asked, lambda each: each.search(asked.query, asked.kind), self._searching))
        return _respond(
            await self._read(asked, lambda reading: reading.page(asked.kind, asked.id, is_past=bool(asked.at)))
        )

    async def tree(self, request: web.Request) -> web.Response:
        asked = _query(request)
        return _respond(await self._read(asked, lambda reading: reading.trees([asked.id or 0])))

    async def why(self, request: web.Request) -> web.Response:
        line, asked = await self._line(_query(request).id)
        trees = await self._read(_Asked(agent=line["speaker"]), lambda reading: reading.trees(line["evidence"]))
        return _respond({"line": line, "asked": asked, "evidence": trees})

    async def people(self, request: web.Request) -> web.Response:
        asked = _query(request)
        is_own = self._source.own_file(self._agent(asked)) is not None

        def read(reading: Reading) -> dict[str, Any]:
            names = reading.people(self._source.residents())
            name = asked.name if asked.name in names else next(iter(names), "")
            return {"names": names, "name": name, "can_forget": is_own} | reading.person(name)

        return _respond(await self._read(asked, read))

    async def export(self, request: web.Request) -> web.Response:
        asked = _named(_query(request))
        text = await self._read(asked, lambda reading: "".join(reading.export(asked.name)), self._searching)
        return web.Response(text=text, content_type="application/jsonl", headers={"Content-Disposition": "attachment"})

    async def speech(self, request: web.Request) -> web.Response:
        line, _ = await self._line(_query(request).id)

        def speak() -> bytes:
            from robot_agent.locales.voices import open_voice

            self._voice = self._voice or open_voice(self._speech)
            return bytes(self._voice.wav(line["text"])[0])

        return web.Response(body=await self._speaking.run(speak), content_type="audio/wav")

    async def say(self, request: web.Request) -> web.Response:
        asked = _named(_Asked.model_validate_json(await request.read()))
        if not asked.text:
            raise FieldError("what")
        self._source.say(asked.name, asked.text, self._agent(asked))
        return _respond({})

    async def steer(self, request: web.Request) -> web.Response:
        self._source.steer(Steering.model_validate_json(await request.read()))
        return _respond({})

    async def commit(self, request: web.Request) -> web.Response:
        filled = forms.Filled.model_validate_json(await request.read())

        def save(editor: editing.Editor) -> None:
            filled.check([*self._source.residents(), *editor.home.residents, *editor.stream.people()])
            editor.save(filled)

        return await self._write(request, save, filled.once)

    async def cancel(self, request: web.Request) -> web.Response:
        number = _Asked.model_validate_json(await request.read()).id or 0
        return await self._write(request, lambda editor: editor.cancel(number))

    async def forget(self, request: web.Request) -> web.Response:
        name = _named(_Asked.model_validate_json(await request.read())).name
        response = await self._write(request, lambda editor: editing.forget_person(editor.stream, name))
        self._source.forget(name)
        return response

    def _agent(self, asked: _Asked) -> str:
        source = self._source
        return one_of("agent", asked.agent, [source.robot, *source.replay.agents]) if asked.agent else source.robot

    def _own_stream(self, agent: str) -> MemoryStream | None:
        path = self._source.own_file(agent)
        return self._quick.stream(path) if path else None

    async def _read(self, asked: _Asked, read: Callable[[Reading], Any], desk: Desk | None = None) -> Any:
        source, agent, desk = self._source, self._agent(asked), desk or self._quick
        at = source.zone.instant(check_time(asked.at or source.now()))

        def work() -> Any:
            stream = desk.stream(source.file_to_read(agent))
            with stream.store.snapshot():
                return read(Reading(stream, self._audience, source.zone, at, source.language))

        return await desk.run(work)

    async def _write(
        self, request: web.Request, write: Callable[[editing.Editor], Any], once: str = ""
    ) -> web.Response:
        path, user = self._source.own_file(self._agent(_query(request))), self._source.user_name
        return _respond({"result": await self._writer.write(path, user, "carer", self._audience, write, once)})

    async def _line(self, number: int | None) -> tuple[dict[str, Any], dict[str, Any] | None]:
        """An agent's line, and the one that it answers."""

        def find() -> tuple[dict[str, Any], dict[str, Any] | None]:
            with self._source.replay.lock:
                spoken = (each for each in self._source.replay.talk if each.event.event == "said")
                if (said := next((each for each in spoken if each.number == number), None)) is None:
                    raise InputError("that line is no longer kept")
                exchange = [said.answers, said] if said.answers else [said]
                *before, line = lines(self._source, exchange, self._audience, self._own_stream)
            return line, next(iter(before), None)

        return await self._quick.run(find)


def _query(request: web.Request) -> _Asked:
    return _Asked.model_validate({key: value for key, value in request.query.items() if value})


def _named(asked: _Asked) -> _Asked:
    if not any(char.isalnum() for char in asked.name):
        raise InputError("name: it is missing; say who")
    return asked
