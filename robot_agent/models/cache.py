"""Where model files come from: the user's folder, the cache, and only then the hub."""

import os
import tempfile
from collections.abc import Callable
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path

from robot_agent.errors import ModelUnavailableError


def user_file(name: str) -> Path | None:
    """The file of this name in `ROBOT_AGENT_MODELS`, if there is one."""
    folder = os.environ.get("ROBOT_AGENT_MODELS")
    path = Path(folder).expanduser() / name if folder else None
    return path if path and path.is_file() else None


def hub_file(repo: str, filename: str) -> Path:
    """A file of a hub repository. Once it is cached, no network is touched."""
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    cached = try_to_load_from_cache(repo, filename)
    if isinstance(cached, str):
        return Path(cached)
    try:
        return Path(hf_hub_download(repo, filename))
    except Exception as error:
        raise ModelUnavailableError(
            f"{repo}/{filename} cannot be fetched ({type(error).__name__}); "
            "run `robot-agent models fetch` with a network"
        ) from error


def built_file(name: str, build: Callable[[Path], None]) -> Path:
    """The model file `name`. `build` writes it once, to the path it is given; a half-written file is never kept."""
    if own := user_file(name):
        return own
    folder = user_cache_path("robot_agent", ensure_exists=True)
    path = folder / name
    with FileLock(folder / f"{name}.lock"):
        if not path.is_file():
            with tempfile.TemporaryDirectory(dir=folder) as scratch:
                build(Path(scratch) / name)
                (Path(scratch) / name).replace(path)
    return path
