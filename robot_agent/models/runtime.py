"""ONNX Runtime sessions, and the settings that say where they run."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any

import onnxruntime
from numpy.typing import NDArray
from pydantic import AfterValidator, Field

from robot_agent.config import Settings, unknown
from robot_agent.errors import ModelUnavailableError

CPU = "cpu"
_REMOTE = "azure"  # Listed by every build, but it is a client for a cloud service.


def _short_name(provider: str) -> str:
    return provider.lower().removesuffix("executionprovider")


class RuntimeSettings(Settings):
    """The keys of every profile section whose networks run on ONNX Runtime."""

    provider: Annotated[str, AfterValidator(_short_name)] = CPU
    threads: int = Field(default=1, ge=1, le=64)


def onnx_session(
    path: Path, threads: int = 1, provider: str = CPU, constants: Mapping[str, NDArray[Any]] | None = None
) -> onnxruntime.InferenceSession:
    """Operators that `provider` lacks run on the CPU. `constants` stand in for the network's own, with no copy."""
    installed = {_short_name(name): name for name in onnxruntime.get_available_providers()}
    installed.pop(_REMOTE, None)
    if provider not in installed:
        raise ModelUnavailableError(
            f"{unknown('provider', provider, installed)} (others need their own build of ONNX Runtime, "
            "such as onnxruntime-gpu)"
        )
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.inter_op_num_threads = 1
    options.log_severity_level = 3
    options.enable_cpu_mem_arena = False  # An arena keeps its largest size for good.
    # Spinning threads would burn a small robot's cores between calls.
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    values = {name: onnxruntime.OrtValue.ortvalue_from_numpy(array) for name, array in (constants or {}).items()}
    for name, value in values.items():
        options.add_initializer(name, value)
    providers = [installed[name] for name in dict.fromkeys((provider, CPU))]
    try:
        session = onnxruntime.InferenceSession(str(path), options, providers=providers)
    except Exception as error:
        cure = "delete or replace it" if provider == CPU else f"try the provider {CPU} in place of {provider}"
        raise ModelUnavailableError(f"{path}: not a usable ONNX model; {cure}") from error
    session.borrowed = values  # ONNX Runtime does not keep them alive.
    return session
