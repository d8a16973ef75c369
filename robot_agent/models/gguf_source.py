"""Turns the `language.model` setting into a GGUF file."""

import os
import re
from contextlib import suppress
from pathlib import Path

from robot_agent.errors import ModelUnavailableError
from robot_agent.models.cache import built_file, explain_hub_error, has_built_file, has_hub_file, hub_file, user_file

_HUB_NAME = re.compile(r"(?P<repo>\w[\w.-]{0,94}\w/\w[\w.-]{0,94}\w)(?:/(?P<file>.+\.gguf))?", re.ASCII | re.IGNORECASE)
_PREFERRED_QUANTISATIONS = ("q4_k_m", "q4_0", "q4", "q5", "q8")

_LARGE_MODEL, _SMALL_MODEL = "HuggingFaceTB/SmolLM3-3B", "HuggingFaceTB/SmolLM2-1.7B-Instruct"
# A board that is sold with 8 GB reports a little less.
_LARGE_MODEL_NEEDS_BYTES = 7_000_000_000
_CGROUP_LIMITS = (Path("/sys/fs/cgroup/memory.max"), Path("/sys/fs/cgroup/memory/memory.limit_in_bytes"))
_PUBLISHED_ELSEWHERE = {_LARGE_MODEL: ("ggml-org/SmolLM3-3B-GGUF", "SmolLM3-Q4_K_M.gguf")}


def gguf_file(model: str) -> Path:
    """`model` is `auto`, a path, `OWNER/REPO/FILE.gguf`, or `OWNER/REPO` holding GGUF files or SmolLM safetensors."""
    model = model_in_use(model)
    with suppress(OSError, RuntimeError):
        if Path(model).expanduser().is_file():
            return Path(model).expanduser()
    if own := user_file(model):
        return own
    name = _HUB_NAME.fullmatch(model)
    if not name or ".." in model or "--" in model or name["repo"].lower().endswith(".gguf"):
        raise ModelUnavailableError(
            f"language.model: {model}: no such file; give a GGUF file's path, OWNER/REPO, OWNER/REPO/FILE.gguf or auto"
        )
    repo = name["repo"]
    if name["file"]:
        return _own_or_hub(repo, name["file"])
    if "gguf" in repo.lower():
        # The choice is cached, because listing a repository needs a network.
        choice = built_file(f"{repo.replace('/', '--')}.choice", lambda path: _write_best_filename(repo, path))
        return _own_or_hub(repo, choice.read_text(encoding="utf-8"))
    return _published_or_converted(repo)


def best_model(model: str) -> str:
    """For `auto`, the best model that this machine has the memory for."""
    if model.lower() != "auto":
        return model
    return _LARGE_MODEL if _memory_bytes() >= _LARGE_MODEL_NEEDS_BYTES else _SMALL_MODEL


def model_in_use(model: str) -> str:
    """As `best_model`, but a robot that has the smaller one does not wait for gigabytes, or for a network, to start."""
    best = best_model(model)
    return _SMALL_MODEL if best != model and not _is_at_hand(best) and _is_at_hand(_SMALL_MODEL) else best


def _memory_bytes() -> int:
    limits = [os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES")]
    for file in _CGROUP_LIMITS:
        with suppress(OSError, ValueError):  # No limit is written as "max".
            limits.append(int(file.read_text()))
    return min(limits)


def _own_or_hub(repo: str, filename: str) -> Path:
    return user_file(Path(filename).name) or hub_file(repo, filename)


def _published(repo: str) -> tuple[str, str]:
    return _PUBLISHED_ELSEWHERE.get(repo, (f"{repo}-GGUF", f"{repo.split('/')[1].lower()}-q4_k_m.gguf"))


def _converted(repo: str) -> str:
    return f"{repo.replace('/', '--')}-q4_0.gguf"


def _has_published(repo: str) -> bool:
    return bool(user_file(_published(repo)[1])) or has_hub_file(*_published(repo))


def _needs_no_published(repo: str) -> bool:
    own_weights = (user_file(f"{repo}/{name}") for name in ("model.safetensors", "model.safetensors.index.json"))
    return has_built_file(_converted(repo)) or any(own_weights)


def _is_at_hand(repo: str) -> bool:
    return _has_published(repo) or _needs_no_published(repo)


def _published_or_converted(repo: str) -> Path:
    if _has_published(repo):
        return _own_or_hub(*_published(repo))
    if not _needs_no_published(repo):
        with suppress(ModelUnavailableError):
            return hub_file(*_published(repo))

    def build(target: Path) -> None:
        from robot_agent.models.llama_gguf import convert

        convert(repo, target)

    return built_file(_converted(repo), build)


def _write_best_filename(repo: str, target: Path) -> None:
    from huggingface_hub import list_repo_files

    try:
        names = sorted(list_repo_files(repo))
    except Exception as error:  # The hub client's errors share no base class.
        raise ModelUnavailableError(
            f"language.model: {repo} cannot be listed, so name one file, as {repo}/FILE.gguf "
            f"({explain_hub_error(error, repo)})"
        ) from error
    whole_models = [name for name in names if name.endswith(".gguf") and not re.search(r"mmproj|-of-\d", name)]
    if not whole_models:
        raise ModelUnavailableError(f"language.model: {repo} holds no model in a single GGUF file; name another")
    preferred = [name for kind in _PREFERRED_QUANTISATIONS for name in whole_models if kind in name.lower()]
    target.write_text((preferred or whole_models)[0], encoding="utf-8")
