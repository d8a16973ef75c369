"""Keeps a model's answers in a file of JSON lines, and gives them again without the model."""

import hashlib
import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ValidationError

from robot_agent.config import read_text
from robot_agent.errors import InputError
from robot_agent.language.model import LanguageModel, ModelError
from robot_agent.messages import ModelReply, ModelRequest

MAX_RECORDING_BYTES = 200_000_000


class _Call(BaseModel):
    """`key` is a digest of the model's label, the seed and the request. A call that failed has no `content`."""

    key: str
    purpose: str
    content: dict[str, Any] | None
    prompt_tokens: int = 0
    output_tokens: int = 0


class Recording:
    """When `is_replay`, nothing is added, and `misses` counts the calls that the file lacks."""

    def __init__(self, path: Path, *, is_replay: bool) -> None:
        self.path, self.is_replay, self.misses = path, is_replay, 0
        self._calls: dict[str, _Call] = {}
        text = read_text(path, MAX_RECORDING_BYTES) if is_replay or path.exists() else ""
        for number, line in enumerate(text.split("\n"), 1):
            try:
                if line.strip():
                    call = _Call.model_validate_json(line)
                    self._calls[call.key] = call
            except ValidationError:
                raise InputError(
                    f"{path}, line {number}: not a recorded call; name a file that --record made"
                ) from None
        if not is_replay:
            self._append("\n" if text and not text.endswith("\n") else "")

    def answer(self, key: str, purpose: str, ask: Callable[[], ModelReply]) -> ModelReply:
        if key not in self._calls and self.is_replay:
            self.misses += 1
        elif key not in self._calls:
            try:
                reply = ask()
                tokens = {"prompt_tokens": reply.prompt_tokens, "output_tokens": reply.output_tokens}
                self._calls[key] = _Call(key=key, purpose=purpose, content=dict(reply.content), **tokens)
            except ModelError:
                self._calls[key] = _Call(key=key, purpose=purpose, content=None)
            self._append(f"{self._calls[key].model_dump_json()}\n")
        if (call := self._calls.get(key)) is None or call.content is None:
            raise ModelError("the recording holds no answer")
        return ModelReply(call.content, call.prompt_tokens, call.output_tokens)

    def _append(self, text: str) -> None:
        try:
            with self.path.open("a", encoding="utf-8") as file:
                file.write(text)
        except OSError as error:
            raise InputError(f"{self.path}: cannot be written ({error.strerror}); name a writable file") from None


class RecordedModel:
    """`label` tells this model and seed from the others in the recording. A replay needs no `model`."""

    def __init__(self, recording: Recording, label: str, model: LanguageModel | None) -> None:
        self._recording, self._label, self._model = recording, label, model

    def complete(self, request: ModelRequest, cancelled: Callable[[], bool]) -> ModelReply:
        def ask() -> ModelReply:
            if self._model is None:
                raise ModelError("there is no language model")
            return self._model.complete(request, cancelled)

        asked = json.dumps([self._label, request.system, request.prompt, request.schema], sort_keys=True)
        return self._recording.answer(hashlib.sha256(asked.encode()).hexdigest()[:32], request.purpose, ask)
