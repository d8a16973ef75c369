"""Where model files come from: the user's folder, the cache, and only then the hub."""

import logging
import os
import shutil
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from robot_agent.errors import InputError, ModelUnavailableError
from robot_agent.models.integrity import cache_folder, is_intact, record_intact

_REFUSALS = (401, 403, 404)


def user_file(name: str) -> Path | None:
    """The file of this name in `ROBOT_AGENT_MODELS`, if there is one."""
    typed = os.environ.get("ROBOT_AGENT_MODELS")
    if not typed:
        return None
    folder = Path(typed).expanduser()
    try:
        if not folder.is_dir():
            raise InputError(f"ROBOT_AGENT_MODELS: {folder} is not a folder; correct the path or unset the variable")
        return folder / name if (folder / name).is_file() else None
    except OSError as error:
        raise InputError(f"ROBOT_AGENT_MODELS: {folder} cannot be read ({error.strerror}); check the path") from None


def hub_file(repo: str, filename: str) -> Path:
    """A file of a hub repository, or the user's `REPO/FILENAME`. Once it is cached, no network is touched."""
    if own := user_file(f"{repo}/{filename}"):
        return own
    if (cached := _in_hub_cache(repo, filename)) and is_intact(cached):
        return cached
    with _exclusively(f"{repo}/{filename}"):
        cached = _in_hub_cache(repo, filename)
        if cached and is_intact(cached):
            return cached
        try:
            path = _download(repo, filename, replace=cached is not None)
        except Exception as error:  # The hub client's errors share no base class.
            subject = f"{cached} is damaged and" if cached else f"{repo}/{filename}"
            raise ModelUnavailableError(f"{subject} cannot be fetched: {explain_hub_error(error, repo)}") from error
        record_intact(path)
        return path


def built_file(name: str, build: Callable[[Path], None]) -> Path:
    """The model file `name`. `build` writes it once, to the path it is given; a half-written file is never kept."""
    if own := user_file(name):
        return own
    path = cache_folder() / name
    if is_intact(path):
        return path
    with _exclusively(name):
        if is_intact(path):
            return path
        if path.exists():
            announce(f"{path} is damaged; building it again")
            path.unlink()
        # The name is fixed, so that this attempt clears away what a killed one left.
        scratch = path.with_name(f"{path.name}.partial")
        shutil.rmtree(scratch, ignore_errors=True)
        try:
            scratch.mkdir(parents=True)
            build(scratch / path.name)
            with (scratch / path.name).open("rb") as file:
                os.fsync(file.fileno())
            (scratch / path.name).replace(path)
        finally:
            shutil.rmtree(scratch, ignore_errors=True)
        record_intact(path)
    return path


def has_hub_file(repo: str, filename: str) -> bool:
    """Whether an earlier fetch, or the user, has supplied this file."""
    return bool(user_file(f"{repo}/{filename}") or _in_hub_cache(repo, filename))


def has_built_file(name: str) -> bool:
    """Whether an earlier build, or the user, has supplied this file."""
    return bool(user_file(name)) or (cache_folder() / name).is_file()


def announce(message: str) -> None:
    """Tell the user why they are waiting."""
    print(message, file=sys.stderr, flush=True)


def explain_hub_error(error: Exception, repo: str) -> str:
    """The cause of a failed request to the hub, and the cure."""
    status = getattr(getattr(error, "response", None), "status_code", None)
    by_hand = f"or put the files in $ROBOT_AGENT_MODELS/{repo}/"
    if status in _REFUSALS:
        return f"the hub answered {status}; check the name and your access, {by_hand}"
    if isinstance(error, OSError) and error.strerror and not isinstance(error, ConnectionError):
        return f"{error.strerror}; check the free space and permissions of the hub cache (HF_HOME)"
    cause = status or type(error).__name__
    return f"no answer from the hub ({cause}); run `robot-agent models fetch` with a network, {by_hand}"


def _in_hub_cache(repo: str, filename: str) -> Path | None:
    from huggingface_hub import try_to_load_from_cache

    cached = try_to_load_from_cache(repo, filename)
    return Path(cached) if isinstance(cached, str) else None


def _download(repo: str, filename: str, *, replace: bool) -> Path:
    from huggingface_hub import constants, get_hf_file_metadata, hf_hub_download, hf_hub_url

    logging.getLogger("huggingface_hub").setLevel(logging.ERROR)
    # This request is tried once, whereas the download would retry a dead network for a long time.
    remote = get_hf_file_metadata(hf_hub_url(repo, filename), timeout=constants.HF_HUB_ETAG_TIMEOUT)
    blobs = Path(constants.HF_HUB_CACHE) / f"models--{repo.replace('/', '--')}" / "blobs"
    for left_by_killed_download in blobs.glob(f"{remote.etag}.*.incomplete"):
        left_by_killed_download.unlink(missing_ok=True)
    announce(f"Fetching {repo}/{filename} ({(remote.size or 0) / 1e6:,.1f} MB)")
    return Path(hf_hub_download(repo, filename, force_download=replace))


@contextmanager
def _exclusively(name: str) -> Iterator[None]:
    """Nodes start together, and only one of them should fetch or build each file."""
    try:
        locks = cache_folder() / "locks"
        locks.mkdir(parents=True, exist_ok=True)
        lock = FileLock(locks / f"{name.replace('/', '--')}.lock")
        try:
            lock.acquire(timeout=2)
        except Timeout:
            announce(f"Waiting for another process that is preparing {name}")
            lock.acquire()
        try:
            yield
        finally:
            lock.release()
    except OSError as error:
        raise ModelUnavailableError(
            f"{name} cannot be stored in {cache_folder()} ({error.strerror or error}); "
            "free some space there, or set XDG_CACHE_HOME to a writable folder"
        ) from error
