"""Finds the user's own Python functions, which a YAML file names as `module:function` or `file.py:function`."""

import importlib
import runpy
from collections.abc import Callable
from pathlib import Path
from typing import Any

from robot_agent.errors import InputError


def beside(name: str, folder: Path | None) -> str:
    """`name`, with a file in it made relative to the folder of the YAML file."""
    source, _, function = name.rpartition(":")
    return f"{(folder or Path()) / Path(source).expanduser()}:{function}" if source.endswith(".py") else name


def load_function(name: str, where: str, key: str) -> Callable[..., Any]:
    source, _, function = name.rpartition(":")
    try:
        names = runpy.run_path(source) if source.endswith(".py") else vars(importlib.import_module(source))
    except Exception as error:
        raise InputError(f"{where}: {source} cannot be loaded ({error}); check `{key}`") from None
    found: Callable[..., Any] | None = names.get(function)
    if not callable(found):
        raise InputError(f"{where}: {source} has no function {function!r}; check `{key}`")
    return found
