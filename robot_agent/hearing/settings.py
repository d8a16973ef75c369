"""The `hearing` section of a profile."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from robot_agent.models.runtime import RuntimeSettings

_ANY_CASE = BeforeValidator(lambda typed: str(typed).strip().lower())


class HearingSettings(RuntimeSettings):
    engine: Annotated[Literal["onnx", "openai-whisper"], _ANY_CASE] = "onnx"
    model: Annotated[Literal["tiny", "base", "small"], _ANY_CASE] = "base"
    language: Annotated[str, _ANY_CASE] = "en"
    end_pause_s: float = Field(default=0.6, ge=0.2, le=5)
    background_db: float = Field(default=-42.0, ge=-120, le=0)
    channel: Annotated[Literal["auto", "mix"] | Annotated[int, Field(ge=0, lt=16)], _ANY_CASE] = "auto"
    interruptible: bool = True
