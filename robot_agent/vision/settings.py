"""The `vision` section of a profile."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from robot_agent.config import Settings, fold


class VisionSettings(Settings):
    detector: Annotated[Literal["auto", "yolox", "detr"], BeforeValidator(lambda name: fold(str(name)))] = "auto"
    # The detectors' scores are not comparable, so each has a default of its own.
    min_score: float | None = Field(default=None, gt=0.0, le=1.0)
    threads: int = Field(default=1, ge=1, le=256)
