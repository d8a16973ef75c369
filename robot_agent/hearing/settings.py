"""The `hearing` section of a profile."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from robot_agent.config import Settings

_ANY_CASE = BeforeValidator(lambda typed: str(typed).strip().lower())


class HearingSettings(Settings):
    engine: Annotated[Literal["onnx", "openai-whisper"], _ANY_CASE] = "onnx"
    model: Annotated[Literal["tiny", "base", "small"], _ANY_CASE] = "base"
    end_pause_s: float = Field(default=0.6, ge=0.2, le=5)
    threads: int = Field(default=1, ge=1, le=64)
