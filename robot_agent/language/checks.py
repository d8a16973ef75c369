"""What holds for every model call, whichever backend serves it."""

import json
import time
from collections.abc import Callable, Mapping
from typing import Any

from jsonschema import Draft202012Validator

from robot_agent.language.model import ModelError


class Deadline:
    """Ends a call that has run out of time or been cancelled."""

    def __init__(self, seconds: float, cancelled: Callable[[], bool]) -> None:
        self._ends_at = time.monotonic() + seconds
        self._cancelled = cancelled

    @property
    def remaining_s(self) -> float:
        return self._ends_at - time.monotonic()

    def check(self) -> None:
        if self._cancelled():
            raise ModelError("cancelled")
        if self.remaining_s <= 0:
            raise ModelError("the model missed its deadline")


def parse_reply(text: str, schema: Mapping[str, Any]) -> dict[str, Any]:
    """The JSON object in `text`, if it fits `schema`."""
    try:
        content = json.loads(text, parse_float=_number)
        # NaN and half a surrogate pair parse, but could not be stored.
        json.dumps(content, allow_nan=False, ensure_ascii=False).encode()
    except (ValueError, RecursionError):
        raise ModelError("the model's answer is not JSON") from None
    if not isinstance(content, dict) or not Draft202012Validator(dict(schema)).is_valid(content):
        raise ModelError("the model's answer does not fit the schema")
    return content


def _number(text: str) -> float:
    """JSON Schema counts 3.0 as an integer, so the caller must get one."""
    number = float(text)
    return int(number) if number.is_integer() else number
