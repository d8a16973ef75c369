"""What one server accepts in a request. It is learned from the server's refusals."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

# For a model that cannot be kept from thinking. Its thoughts count against the cap.
_THINKING_TOKENS = 2048
_NEXT_FORMAT = {"json_schema": "json_object", "json_object": "text"}
_NEXT_EFFORT = {"none": "minimal", "minimal": "low"}
_FIELD = re.compile(rb"chat_template_kwargs|reasoning|support thinking|max_tokens|temperature|response_format")


@dataclass(frozen=True)
class Dialect:
    """At first it asks for all that any server offers."""

    response_format: str = "json_schema"
    # Ollama and OpenAI turn thinking off by the effort; vLLM and llama.cpp through the chat template.
    reasoning_effort: str | None = "none"
    sets_template: bool = True
    cap_field: str = "max_tokens"
    takes_temperature: bool = True
    thinks: bool = False

    def token_cap(self, answer_tokens: int) -> int:
        return answer_tokens + _THINKING_TOKENS * self.thinks

    def fields(self, schema: Mapping[str, Any], answer_tokens: int, temperature: float, seed: int) -> dict[str, Any]:
        fields: dict[str, Any] = {self.cap_field: self.token_cap(answer_tokens)}
        if self.takes_temperature:
            fields["temperature"] = temperature
        if self.response_format == "text":
            return fields
        fields |= {"seed": seed % 2**31, "stream_options": {"include_usage": True}}
        fields["response_format"] = {"type": self.response_format}
        if self.response_format == "json_schema":
            fields["response_format"]["json_schema"] = {"name": "answer", "schema": dict(schema)}
        if self.reasoning_effort:
            fields["reasoning_effort"] = self.reasoning_effort
        if self.sets_template:
            fields["chat_template_kwargs"] = {"enable_thinking": False, "thinking": False}
        return fields

    def after_refusal(self, complaint: bytes) -> "Dialect | None":
        """Without the field that the complaint names first, or else with a plainer format. None if nothing is left."""
        field = found[0] if (found := _FIELD.search(complaint)) else b""
        if field == b"chat_template_kwargs" and self.sets_template:
            return replace(self, sets_template=False)
        if field in (b"reasoning", b"support thinking") and self.reasoning_effort:
            return replace(self, reasoning_effort=_NEXT_EFFORT.get(self.reasoning_effort))
        if field.decode() == self.cap_field and b"max_completion_tokens' instead" in complaint:
            # It is one of OpenAI's reasoning models.
            return replace(self, cap_field="max_completion_tokens", takes_temperature=False, thinks=True)
        if field == b"temperature" and self.takes_temperature:
            return replace(self, takes_temperature=False)
        plainer = _NEXT_FORMAT.get(self.response_format)
        return replace(self, response_format=plainer) if plainer else None
