"""The `vision` section of a profile."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from robot_agent.config import fold
from robot_agent.models.runtime import RuntimeSettings


class VisionSettings(RuntimeSettings):
    detector: Annotated[Literal["auto", "yolox", "detr"], BeforeValidator(lambda name: fold(str(name)))] = "auto"
    # The detectors' scores are not comparable, so each has a default of its own.
    min_score: float | None = Field(default=None, gt=0.0, le=1.0)
    # What answers questions about the camera's picture: embedded, none, or the URL of an OpenAI-compatible server.
    sight: str = Field(default="embedded", pattern=r"^(embedded|none|https?://\S+)$")
    sight_model: str = Field(default="HuggingFaceTB/SmolVLM-500M-Instruct", max_length=200)
