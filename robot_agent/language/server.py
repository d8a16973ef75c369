"""A model behind an OpenAI-compatible server."""

import asyncio
import ipaddress
import json
import os
import re
from collections.abc import Callable
from dataclasses import replace
from typing import Any

import httpx

from robot_agent.errors import InputError
from robot_agent.language.checks import Deadline, parse_reply
from robot_agent.language.model import ModelError
from robot_agent.language.server_dialect import Dialect
from robot_agent.language.server_reply import Completion, IncompleteReplyError, read_completion
from robot_agent.language.settings import LanguageSettings
from robot_agent.messages import ModelReply, ModelRequest

KEY_VARIABLE = "ROBOT_AGENT_API_KEY"
_RETRY_PAUSES_S = (0.25, 1.0)
_POLL_S = 0.02
_CONNECT_TIMEOUT_S = 5.0
_MAX_BODY_BYTES = 4_000_000
_CHARACTERS_PER_TOKEN = 4  # For servers that report no usage.


class _BusyError(ModelError):
    """Worth another try."""

    def __init__(self, reason: str, retry_after_s: float = 0.0) -> None:
        super().__init__(reason)
        self.retry_after_s = retry_after_s


class _RejectedError(ModelError):
    """The server may accept a plainer request. `complaint` is for matching, and is never shown."""

    def __init__(self, reason: str, complaint: bytes) -> None:
        super().__init__(reason)
        self.complaint = complaint


class ServerModel:
    """Errors never quote the server, which might echo the prompt or the key."""

    def __init__(self, url: str, settings: LanguageSettings, seed: int) -> None:
        self._url = _completions_url(url)
        self._headers = _authorization()
        self._settings = settings
        self._seed = seed
        self._tls = httpx.create_ssl_context()
        self._dialect = Dialect()

    def complete(self, request: ModelRequest, cancelled: Callable[[], bool]) -> ModelReply:
        # A blocked socket cannot be interrupted, but a task can. `asyncio.run` would wait for a stuck name lookup.
        loop = asyncio.new_event_loop()
        try:
            return loop.run_until_complete(self._watch(request, Deadline(request.deadline_s, cancelled)))
        finally:
            loop.run_until_complete(loop.shutdown_asyncgens())
            loop.close()

    async def _watch(self, request: ModelRequest, deadline: Deadline) -> ModelReply:
        deadline.check()
        call = asyncio.ensure_future(self._retry(request, deadline))
        try:
            while not call.done():
                deadline.check()
                await asyncio.wait([call], timeout=_POLL_S)
            return call.result()
        finally:
            while call.cancel():
                await asyncio.wait([call], timeout=_POLL_S)

    async def _retry(self, request: ModelRequest, deadline: Deadline) -> ModelReply:
        dialect, pauses_s = self._dialect, list(_RETRY_PAUSES_S)
        while True:
            try:
                completion = read_completion(await self._post(self._payload(request, dialect)))
            except _RejectedError as refusal:
                if not (plainer := dialect.after_refusal(refusal.complaint)):
                    raise
                dialect = plainer
            except (_BusyError, IncompleteReplyError) as error:
                asked_s = error.retry_after_s if isinstance(error, _BusyError) else 0.0
                if not pauses_s or asked_s >= deadline.remaining_s:
                    raise
                await asyncio.sleep(max(asked_s, pauses_s.pop(0)))
            else:
                ran_over = completion.cut_short or (completion.output_tokens or 0) > dialect.token_cap(
                    request.max_tokens
                )
                if not ran_over:
                    reply, self._dialect = self._reply(request, completion), dialect
                    return reply
                if dialect.thinks or not completion.has_thought:
                    raise ModelError("the model ran past its token cap")
                dialect = self._dialect = replace(dialect, thinks=True)

    def _payload(self, request: ModelRequest, dialect: Dialect) -> dict[str, Any]:
        # The schema is also spelled out, because some servers accept `response_format` and ignore it.
        schema = json.dumps(dict(request.schema), separators=(",", ":"))
        prompt = f"{request.prompt}\n\nAnswer with one JSON object, on one line, that fits this schema: {schema}"
        content: object = _without_markers(prompt)
        if request.image_url:
            content = [
                {"type": "image_url", "image_url": {"url": request.image_url}},
                {"type": "text", "text": content},
            ]
        payload: dict[str, Any] = {
            "messages": [
                {"role": "system", "content": _without_markers(request.system)},
                {"role": "user", "content": content},
            ],
            "stream": True,
        }
        if self._settings.server_model:
            payload["model"] = self._settings.server_model
        return payload | dialect.fields(request.schema, request.max_tokens, self._settings.temperature, self._seed)

    async def _post(self, payload: dict[str, Any]) -> bytes:
        timeout = httpx.Timeout(None, connect=_CONNECT_TIMEOUT_S)
        body = bytearray()
        try:
            async with (
                httpx.AsyncClient(timeout=timeout, verify=self._tls, trust_env=not _is_local(self._url)) as client,
                client.stream("POST", self._url, content=json.dumps(payload), headers=self._headers) as response,
            ):
                async for chunk in response.aiter_bytes():
                    body += chunk
                    if len(body) > _MAX_BODY_BYTES:
                        raise ModelError("the server's answer is too long")
                    if body.rstrip().endswith(b"\ndata: [DONE]"):
                        break
        except httpx.HTTPError as error:
            raise _BusyError(f"no whole answer from the server ({type(error).__name__})") from None
        _check_status(response, bytes(body))
        return bytes(body)

    @staticmethod
    def _reply(request: ModelRequest, completion: Completion) -> ModelReply:
        # With no schema support, a model tends to wrap its answer in a sentence or a code fence.
        text = completion.text[completion.text.find("{") : completion.text.rfind("}") + 1]
        return ModelReply(
            parse_reply(text, request.schema),
            completion.prompt_tokens or len(request.system + request.prompt) // _CHARACTERS_PER_TOKEN,
            completion.output_tokens or len(completion.text) // _CHARACTERS_PER_TOKEN,
        )


def _check_status(response: httpx.Response, body: bytes) -> None:
    status = response.status_code
    reason = f"the server answered {status}"
    if status in (400, 422, 501) or (status == 500 and re.search(rb"response_format|schema|grammar", body)):
        raise _RejectedError(f"{reason}; check language.server_model", body)
    if status in (408, 429) or status >= 500:
        asked = response.headers.get("retry-after", "")
        raise _BusyError(reason, float(asked) if re.fullmatch(r"[0-9]{1,9}(\.[0-9]+)?", asked) else 0.0)
    if status in (401, 403):
        raise ModelError(f"{reason}; check {KEY_VARIABLE}")
    if status != 200:
        raise ModelError(f"{reason}; check the URL and language.server_model")


def _without_markers(text: str) -> str:
    """Servers turn `<|im_end|>`, `</s>` or `[INST]` into special tokens wherever they stand. A space prevents it."""
    return re.sub(r"<(?=[^\s<>]{1,40}>)|\[(?=/?[A-Z_]{3,}\])", r"\g<0> ", text)


def _completions_url(typed: str) -> httpx.URL:
    try:
        url = httpx.URL(typed)
        if not url.host or " " in typed or not 0 <= (url.port or 0) < 2**16:
            raise ValueError
    except (httpx.InvalidURL, ValueError):
        raise InputError("--llm: not a valid URL; write it like http://localhost:8080/v1") from None
    if url.userinfo:
        raise InputError(f"--llm: the URL holds a password; put the key in {KEY_VARIABLE} instead")
    base = url.path.rstrip("/").removesuffix("/chat/completions") or "/v1"
    return url.copy_with(path=f"{base}/chat/completions")


def _is_local(url: httpx.URL) -> bool:
    """What is meant for this machine must not go out through a proxy."""
    try:
        return ipaddress.ip_address(url.host).is_loopback
    except ValueError:
        return url.host == "localhost"


def _authorization() -> dict[str, str]:
    key = os.environ.get(KEY_VARIABLE, "").strip()
    if not (key.isascii() and key.isprintable()):
        raise InputError(f"{KEY_VARIABLE} holds characters that no key has; copy it again")
    return {"Content-Type": "application/json"} | ({"Authorization": f"Bearer {key}"} if key else {})
