"""Finds a Piper voice: its network and the JSON file that describes it."""

import re
import zlib
from functools import partial
from pathlib import Path

from robot_agent.errors import ModelUnavailableError
from robot_agent.models.cache import built_file, hub_file, user_file

_HUB_NAME = re.compile(r"(?P<locale>(?P<language>[a-z]{2,3})_[A-Z]{2})-(?P<speaker>\w+)-(?P<quality>\w+)")


def voice_files(name: str) -> tuple[Path, Path]:
    """`NAME.onnx` and `NAME.onnx.json`, both from the user's folder or both from the hub."""
    network, description = f"{name}.onnx", f"{name}.onnx.json"
    if own_network := user_file(network):
        if own_description := user_file(description):
            return own_network, own_description
        raise ModelUnavailableError(f"{own_network}: a Piper voice has two files; put {description} beside it")
    parts = _HUB_NAME.fullmatch(name)
    if not parts:
        raise ModelUnavailableError(
            f"speech, voice: unknown voice {name[:60]!r}; name a Piper voice, like en_US-john-medium, "
            "or put its two files in the ROBOT_AGENT_MODELS folder"
        )
    folder = "{language}/{locale}/{speaker}/{quality}".format_map(parts.groupdict())
    repo = "rhasspy/piper-voices"
    return hub_file(repo, f"{folder}/{network}"), hub_file(repo, f"{folder}/{description}")


def fingerprint(path: Path) -> str:
    """Changes when the file does, so that what was built from it is built again."""
    return f"{zlib.crc32(ascii((str(path.resolve()), path.stat().st_mtime_ns)).encode()):08x}"


def stage_files(network: Path) -> list[Path]:
    """The network's stages, or the network alone where it cannot be cut."""
    from robot_agent.models.voice_graphs import STAGES, UnknownLayoutError, write_stage

    name = f"{network.stem}-{fingerprint(network)}"
    try:
        return [built_file(f"{name}-{stage}.onnx", partial(write_stage, network, stage)) for stage in STAGES]
    except UnknownLayoutError:
        return [network]
