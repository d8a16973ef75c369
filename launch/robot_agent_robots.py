"""Reads a robot's YAML file for the launch files, as `robot_agent.robots` does for the commands."""

import codecs
import math
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

CONFIG = Path(__file__).parent.parent / "config"
_MAX_BYTES = 1_000_000
_NULL_WORDS = ("", "~", "null")


@dataclass(frozen=True)
class Robot:
    """`parameters` are by node, which converts them from text. `remappings` go from our topics to the robot's."""

    parameters: dict[str, dict[str, str | list[float]]] = field(default_factory=dict)
    remappings: dict[str, str] = field(default_factory=dict)


class _Loader(yaml.BaseLoader):
    """Every scalar stays text, so `on` and `007` reach a node as typed."""

    def construct_mapping(self, node: Any, deep: bool = False) -> Any:
        mapping = super().construct_mapping(node, deep)
        if len(mapping) < len(node.value):
            raise yaml.MarkedYAMLError(problem="a key is given twice", problem_mark=node.start_mark)
        return mapping


def load_robot(name_or_path: str) -> Robot:
    path = _find(name_or_path)
    try:
        return _robot(yaml.load(_read_text(path), _Loader))
    except OSError as error:
        problem = f"cannot be read ({error.strerror}); give a readable file"
    except (yaml.YAMLError, RecursionError) as error:
        mark = getattr(error, "problem_mark", None)
        where = f"line {mark.line + 1}: " if mark else ""
        problem = f"{where}{getattr(error, 'problem', 'not YAML')}; check indentation (no tabs), quotes and brackets"
    except ValueError as error:
        problem = str(error)
    raise ValueError(f"{path}: {problem}")


def _find(name_or_path: str) -> Path:
    path = Path(name_or_path).expanduser()
    built_in = {file.stem: file for file in sorted(CONFIG.glob("robots/*.yaml"))}
    if path.is_file():
        return path
    if name_or_path.lower() in built_in:
        return built_in[name_or_path.lower()]
    raise ValueError(f"{path}: no such robot file; check the path, or name a built-in one: {', '.join(built_in)}")


def _read_text(path: Path) -> str:
    if path.stat().st_size > _MAX_BYTES:
        raise ValueError(f"larger than the limit of {_MAX_BYTES:,} bytes")
    raw = path.read_bytes()
    try:
        return raw.decode("utf-16" if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else "utf-8-sig")
    except UnicodeDecodeError:
        return raw.decode("cp1252", errors="replace")


def _robot(content: Any) -> Robot:
    sections = {}
    for typed, section in _mapping("the file", content).items():
        key = typed.lower()
        if key not in ("parameters", "remappings"):
            raise ValueError(f"unknown key {typed[:60]!r}; use one of: parameters, remappings")
        if key in sections:
            raise ValueError(f"the key {typed!r} is given twice; remove one")
        sections[key] = {} if section in _NULL_WORDS else _mapping(key, section)
    return Robot(
        {
            node: {name: _parameter(name, value) for name, value in _mapping(node, own).items()}
            for node, own in sections.get("parameters", {}).items()
        },
        {ours: _text(ours, theirs) for ours, theirs in sections.get("remappings", {}).items()},
    )


def _mapping(where: str, value: Any) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise ValueError(f"{where}: should be `key: value` lines")
    return {key.strip(): each for key, each in value.items()}


def _text(where: str, value: Any) -> str:
    if not isinstance(value, str):
        raise ValueError(f"{where}: should be one value")
    return value.strip()


def _parameter(name: str, value: Any) -> str | list[float]:
    if not isinstance(value, list):
        return _text(name, value)
    try:
        numbers = [float(each) for each in value]
    except (TypeError, ValueError):
        numbers = [math.nan]
    if not all(map(math.isfinite, numbers)):
        raise ValueError(f"{name}: a list should hold only numbers")
    return numbers
