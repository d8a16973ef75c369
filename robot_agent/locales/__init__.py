"""Each folder here that has examples is a human language. Importing this package loads none of them."""

from importlib import import_module
from pathlib import Path
from types import ModuleType

DEFAULT = "en"


def available() -> list[str]:
    return sorted(each.parent.name for each in Path(__file__).parent.glob("*/examples"))


def folder(code: str) -> Path:
    return Path(__file__).parent / code


def module(code: str, name: str = "") -> ModuleType:
    return import_module(f"{__name__}.{code}.{name}".rstrip("."))


def adapter_file(code: str) -> Path:
    return folder(code) / "weights" / "adapter.safetensors"


def reader_file(code: str) -> Path:
    return folder(code) / "weights" / "reader.safetensors"
