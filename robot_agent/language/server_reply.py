"""Reads the body of a chat completion, streamed or whole."""

from dataclasses import dataclass

from pydantic import BaseModel, NonNegativeInt, ValidationError

from robot_agent.language.model import ModelError


class IncompleteReplyError(ModelError):
    """The stream stopped before the model had finished."""


@dataclass(frozen=True)
class Completion:
    """`text` is without the model's thinking."""

    text: str
    cut_short: bool
    prompt_tokens: int | None
    output_tokens: int | None
    has_thought: bool


class _Message(BaseModel):
    content: str | None = None
    reasoning: object = None
    reasoning_content: object = None


class _Choice(BaseModel):
    delta: _Message | None = None
    message: _Message | None = None
    finish_reason: str | None = None


class _Usage(BaseModel):
    prompt_tokens: NonNegativeInt | None = None
    completion_tokens: NonNegativeInt | None = None


class _Chunk(BaseModel):
    choices: list[_Choice] | None = None
    usage: _Usage | None = None
    error: object = None


def read_completion(body: bytes) -> Completion:
    events = [line.removeprefix(b"data:").strip() for line in body.splitlines() if line.startswith(b"data:")]
    try:
        chunks = [_Chunk.model_validate_json(event) for event in events or [body] if event not in (b"", b"[DONE]")]
    except ValidationError:
        raise (IncompleteReplyError if events else ModelError)("the server's answer is not a chat completion") from None
    choices = [chunk.choices[0] for chunk in chunks if chunk.choices]
    endings = {choice.finish_reason for choice in choices if choice.finish_reason}
    if any(chunk.error for chunk in chunks) or (events and not endings and b"[DONE]" not in events):
        raise IncompleteReplyError("the server's answer broke off")
    parts = [choice.delta or choice.message or _Message() for choice in choices]
    whole = "".join(part.content or "" for part in parts).lstrip()
    # A chat template may open the block itself, so that only its end is sent.
    has_block = whole.startswith("<think>") or ("</think>" in whole and not whole.startswith("{"))
    text = whole.partition("</think>")[2] if has_block else whole
    has_thought = has_block or any(part.reasoning or part.reasoning_content for part in parts)
    usage = next((chunk.usage for chunk in reversed(chunks) if chunk.usage), _Usage())
    return Completion(text, "length" in endings, usage.prompt_tokens, usage.completion_tokens, has_thought)
