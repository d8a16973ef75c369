"""What every language model offers."""

from collections.abc import Callable, Mapping
from typing import Any, Protocol, runtime_checkable

from robot_agent.messages import ModelReply, ModelRequest


class ModelError(Exception):
    """The model gave no usable answer. The message holds no prompt, output or key."""


class LanguageModel(Protocol):
    def complete(self, request: ModelRequest, cancelled: Callable[[], bool]) -> ModelReply:
        """Answer within the request's schema and deadline, or raise `ModelError`. Gives up once `cancelled()`."""


OnWritten = Callable[[Mapping[str, Any]], None]


@runtime_checkable
class LocalModel(Protocol):
    """A model that is written for token by token, and keeps its state after each system prompt."""

    def stream(self, request: ModelRequest, cancelled: Callable[[], bool], on_written: OnWritten) -> ModelReply:
        """As `complete`, and tells `on_written` of the reply as it grows."""
