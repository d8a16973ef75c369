"""What every language model offers."""

from collections.abc import Callable
from typing import Protocol

from robot_agent.messages import ModelReply, ModelRequest


class ModelError(Exception):
    """The model gave no usable answer. The message holds no prompt, output or key."""


class LanguageModel(Protocol):
    def complete(self, request: ModelRequest, cancelled: Callable[[], bool]) -> ModelReply:
        """Answer within the request's schema and deadline, or raise `ModelError`. Gives up once `cancelled()`."""
