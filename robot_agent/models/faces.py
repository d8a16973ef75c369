"""Finds the face models: the user's own files, or else OpenCV's on the hub."""

from pathlib import Path
from typing import Literal

from robot_agent.models.cache import hub_file, user_file

_OWN_YUNET = "yunet_n_dynamic.onnx"
_HUB_YUNET = ("opencv/face_detection_yunet", "face_detection_yunet_2023mar.onnx")
_OWN_DLIB = "dlib_face.onnx"
_HUB_SFACE = ("opencv/face_recognition_sface", "face_recognition_sface_2021dec.onnx")


def face_finder_file() -> Path:
    return user_file(_OWN_YUNET) or hub_file(*_HUB_YUNET)


def face_encoder_file() -> tuple[Literal["dlib", "sface"], Path]:
    """The kind of encoder and its ONNX file."""
    own = user_file(_OWN_DLIB)
    return ("dlib", own) if own else ("sface", hub_file(*_HUB_SFACE))
