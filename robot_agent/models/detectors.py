"""Finds a people detector: YOLOX where it can be had, and otherwise DETR."""

from contextlib import suppress
from pathlib import Path
from typing import Literal

from robot_agent.errors import ModelUnavailableError
from robot_agent.models.cache import built_file, has_built_file, has_hub_file, hub_file, user_file

_OWN_YOLOX = "yolox_nano.onnx"
_HUB_YOLOX = ("opencv/object_detection_yolox", "object_detection_yolox_2022nov.onnx")
_DETR = "detr-resnet-50.onnx"


def detector_file(wanted: Literal["auto", "yolox", "detr"]) -> tuple[Literal["yolox", "detr"], Path]:
    """The kind of detector and its ONNX file. What is already here comes first, so the choice needs no network."""
    if wanted != "detr":
        if own := user_file(_OWN_YOLOX):
            return "yolox", own
        if wanted == "yolox" or has_hub_file(*_HUB_YOLOX):
            return "yolox", hub_file(*_HUB_YOLOX)
        if not has_built_file(_DETR):
            with suppress(ModelUnavailableError):
                return "yolox", hub_file(*_HUB_YOLOX)
    return "detr", built_file(_DETR, _build_detr)


def _build_detr(target: Path) -> None:
    from robot_agent.models.detr import build

    build(target)
