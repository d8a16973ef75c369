"""Fetches Whisper's published files, and keeps what is built from them."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

from numpy.typing import NDArray
from safetensors import SafetensorError
from safetensors.numpy import load_file

from robot_agent.config import unknown
from robot_agent.errors import InputError, ModelUnavailableError
from robot_agent.models.cache import built_file, hub_file, user_file
from robot_agent.models.voice import fingerprint

_RECIPE_VERSION = 2  # Raise it when the graphs change, so that cached ones are built again.
_WEIGHTS = "model.safetensors"


def published_file(size: str, filename: str) -> Path:
    return hub_file(f"openai/whisper-{size}", filename)


def published_weights(size: str) -> dict[str, NDArray[Any]]:
    path = published_file(size, _WEIGHTS)
    try:
        weights: dict[str, NDArray[Any]] = load_file(path)
    except (SafetensorError, OSError, TypeError):
        weights = {}
    if (
        "model.decoder.layers.0.encoder_attn.q_proj.weight" not in weights
        or "model.encoder.conv1.weight" not in weights
    ):
        raise ModelUnavailableError(f"{path}: not Whisper's weights; delete or replace it")
    return weights


def check_language(size: str, language: str) -> None:
    known = [mark.strip("<|>") for mark in generation_setting(size, "lang_to_id")]
    if language not in known:
        raise InputError(f"hearing, language: {unknown('language code', language, sorted(known))}")


def generation_setting(size: str, key: str) -> Any:
    path = published_file(size, "generation_config.json")
    try:
        return json.loads(path.read_bytes())[key]
    except (OSError, ValueError, KeyError, TypeError):
        raise ModelUnavailableError(f"{path}: not Whisper's generation settings; delete or replace it") from None


def derived_file(size: str, name: str, build: Callable[[Path], None]) -> Path:
    """A file built once from the weights. What comes of a user's own weights is kept apart, and follows them."""
    origin = ""
    if own := user_file(f"openai/whisper-{size}/{_WEIGHTS}"):
        origin = f"-{fingerprint(own)}"
    return built_file(f"whisper-{size}{origin}-v{_RECIPE_VERSION}-{name}", build)


def graph_files(size: str) -> tuple[Path, Path]:
    """The encoder and the decoder, for ONNX Runtime."""
    from robot_agent.models.whisper_graphs import write_decoder, write_encoder

    return (
        derived_file(size, "encoder.onnx", lambda path: write_encoder(published_weights(size), path)),
        derived_file(size, "decoder.onnx", lambda path: write_decoder(published_weights(size), path)),
    )
