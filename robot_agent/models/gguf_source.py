"""Turns the `language.model` setting into a GGUF file."""

import re
from contextlib import suppress
from pathlib import Path

from robot_agent.errors import ModelUnavailableError
from robot_agent.models.cache import built_file, explain_hub_error, has_built_file, has_hub_file, hub_file, user_file

_HUB_NAME = re.compile(r"(?P<repo>\w[\w.-]{0,94}\w/\w[\w.-]{0,94}\w)(?:/(?P<file>.+\.gguf))?", re.ASCII | re.IGNORECASE)
_PREFERRED_QUANTISATIONS = ("q4_k_m", "q4_0", "q4", "q5", "q8")


def gguf_file(model: str) -> Path:
    """`model` is a file's path, `OWNER/REPO/FILE.gguf`, or `OWNER/REPO` holding GGUF files or SmolLM safetensors."""
    with suppress(OSError, RuntimeError):
        if Path(model).expanduser().is_file():
            return Path(model).expanduser()
    if own := user_file(model):
        return own
    name = _HUB_NAME.fullmatch(model)
    if not name or ".." in model or "--" in model or name["repo"].lower().endswith(".gguf"):
        raise ModelUnavailableError(
            f"language.model: {model}: no such file; give a GGUF file's path, OWNER/REPO or OWNER/REPO/FILE.gguf"
        )
    repo = name["repo"]
    if name["file"]:
        return _own_or_hub(repo, name["file"])
    if "gguf" in repo.lower():
        # The choice is cached, because listing a repository needs a network.
        choice = built_file(f"{repo.replace('/', '--')}.choice", lambda path: _write_best_filename(repo, path))
        return _own_or_hub(repo, choice.read_text(encoding="utf-8"))
    return _published_or_converted(repo)


def _own_or_hub(repo: str, filename: str) -> Path:
    return user_file(Path(filename).name) or hub_file(repo, filename)


def _published_or_converted(repo: str) -> Path:
    published = (f"{repo}-GGUF", f"{repo.split('/')[1].lower()}-q4_k_m.gguf")
    converted = f"{repo.replace('/', '--')}-q4_0.gguf"
    if user_file(published[1]) or has_hub_file(*published):
        return _own_or_hub(*published)
    if not has_built_file(converted) and not user_file(f"{repo}/model.safetensors"):
        with suppress(ModelUnavailableError):
            return hub_file(*published)

    def build(target: Path) -> None:
        from robot_agent.models.llama_gguf import convert

        convert(repo, target)

    return built_file(converted, build)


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
