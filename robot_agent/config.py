"""Reads validated YAML as people type and save it, and finds the files that ship with the package."""

import codecs
import difflib
import re
from collections.abc import Iterable
from datetime import time
from pathlib import Path
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, ValidationError, model_validator
from ruamel.yaml import YAML
from ruamel.yaml.error import MarkedYAMLError, YAMLError

from robot_agent.errors import InputError

MAX_YAML_BYTES = 1_000_000
MAX_YAML_VALUES = 200_000
_NULL_WORDS = ("", "~", "null")


class Settings(BaseModel):
    """A section of a YAML file. Keys match in any letter case, an empty value is the default, and others are errors."""

    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False, str_strip_whitespace=True)

    @model_validator(mode="before")
    @classmethod
    def _match_keys(cls, given: Any) -> Any:
        if not isinstance(given, dict):
            return given
        known = [field.alias or name for name, field in cls.model_fields.items()]
        matched: dict[str, Any] = {}
        for typed, value in given.items():
            key = re.sub(r"[ -]", "_", str(typed).strip().lower())
            if key not in known:
                raise ValueError(unknown("key", str(typed), known))
            if key in matched:
                raise ValueError(f"the key {typed!r} is given twice; remove one")
            matched[key] = value
        return {key: value for key, value in matched.items() if not (isinstance(value, str) and value in _NULL_WORDS)}


def unknown(what: str, typed: str, known: Iterable[str]) -> str:
    """The message for a name that is not among `known`, with the likely cure."""
    choices = list(known)
    close = difflib.get_close_matches(typed.lower(), choices, n=1, cutoff=0.7)
    cure = f"did you mean {close[0]!r}?" if close else f"use one of: {', '.join(choices) or '(there are none)'}"
    return f"unknown {what} {typed[:60]!r}; {cure}"


def one_of(what: str, typed: str, known: Iterable[str]) -> str:
    """The name among `known` that was meant, whatever its letter case."""
    names = {fold(name): name for name in known}
    if fold(typed) not in names:
        raise InputError(unknown(what, typed, names.values()))
    return names[fold(typed)]


def _clock_time(given: Any) -> time:
    if isinstance(given, time):
        return given
    parts = re.fullmatch(r"(\d{1,2}):(\d\d)(?::(\d\d))?", str(given).strip())
    try:
        if parts:
            return time(int(parts[1]), int(parts[2]), int(parts[3] or 0))
    except ValueError:
        pass
    raise ValueError(f"{str(given)[:40]!r} is not a time of day; write it like 18:00")


ClockTime = Annotated[time, BeforeValidator(_clock_time)]
Folded = Annotated[str, BeforeValidator(lambda name: fold(name) if isinstance(name, str) else name)]
SettingsT = TypeVar("SettingsT", bound=Settings)


def fold(name: str) -> str:
    """The one spelling of a room's, object's or state's name."""
    return " ".join(name.replace("_", " ").lower().split())


def read_text(path: Path, max_bytes: int) -> str:
    """A text file's content, whichever editor saved it."""
    try:
        with path.open("rb") as file:
            raw = file.read(max_bytes + 1)
    except FileNotFoundError:
        raise InputError(f"{path}: no such file; check the path") from None
    except OSError as error:
        raise InputError(f"{path}: cannot be read ({error.strerror}); give a readable file") from None
    if len(raw) > max_bytes:
        raise InputError(f"{path}: larger than the limit of {max_bytes:,} bytes; split it")
    try:
        text = raw.decode("utf-16" if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else "utf-8-sig")
    except UnicodeDecodeError:
        text = raw.decode("cp1252", errors="replace")
    if "\0" in text or ("\ufffd" in text and b"\xef\xbf\xbd" not in raw):
        raise InputError(f"{path}: not a text file; save it as UTF-8")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def load_yaml(path: Path, schema: type[SettingsT], context: dict[str, Any] | None = None) -> SettingsT:
    """Read and validate a file. Every scalar reaches `schema` as text, so `on`, `18:00` and `007` stay as typed."""
    try:
        content = YAML(typ="base", pure=True).load(read_text(path, MAX_YAML_BYTES))
    except MarkedYAMLError as error:
        line = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
        raise InputError(f"{path}{line}: {error.problem}; check indentation (no tabs), quotes and brackets") from None
    except (YAMLError, RecursionError, TypeError):
        raise InputError(f"{path}: not YAML; save it as plain text with `key: value` lines") from None
    if not isinstance(content, dict):
        problem = "holds no `key: value` lines" if content else "is empty"
        raise InputError(f"{path}: the file {problem}; its keys are: {', '.join(schema.model_fields)}")
    _check_size(path, content)
    try:
        return schema.model_validate(content, context=context)
    except ValidationError as error:
        raise InputError(f"{path}: {_first_problem(error)}") from None


def _check_size(path: Path, content: Any) -> None:
    """Anchors let a small file unfold without end."""
    pending = [content]
    for _ in range(MAX_YAML_VALUES):
        if not pending:
            return
        value = pending.pop()
        pending.extend(value.values() if isinstance(value, dict) else value if isinstance(value, list) else ())
        if len(pending) > MAX_YAML_VALUES:
            break
    raise InputError(f"{path}: more than {MAX_YAML_VALUES:,} values; split it, or use fewer anchors")


def _first_problem(error: ValidationError) -> str:
    first = error.errors()[0]
    where = ", ".join(f"item {part + 1}" if isinstance(part, int) else part for part in first["loc"])
    if first["type"] == "value_error":
        problem = first["msg"].removeprefix("Value error, ")
    elif first["type"] == "missing":
        problem = "this key is missing; add it"
    elif first["type"] in ("model_type", "dict_type"):
        problem = f"should be `key: value` lines, not {str(first['input'])[:40]!r}"
    else:
        problem = f"{first['msg'].replace('Input should', 'should')}, not {str(first['input'])[:40]!r}"
    return f"{where}: {problem}" if where else problem


def shipped(relative: str) -> Path:
    """A path under `config/` or `sim/`: inside an installed package, or beside it in a checkout."""
    package = Path(__file__).resolve().parent
    folder, _, rest = relative.partition("/")
    installed = package / f"shipped_{folder}"
    return (installed if installed.is_dir() else package.parent / folder) / rest


def find_yaml(what: str, name_or_path: str, *shipped_folders: str, beside: Path | None = None) -> Path:
    """A user's file, relative to the folder `beside`, or else the built-in one of that name."""
    path = (beside or Path()) / Path(name_or_path).expanduser()
    built_in = {file.stem: file for folder in shipped_folders for file in sorted(shipped(folder).glob("*.yaml"))}
    try:
        if path.is_file():
            return path
    except OSError as error:
        raise InputError(f"{name_or_path[:200]}: cannot be read ({error.strerror}); check the path") from None
    if name_or_path.lower() in built_in:
        return built_in[name_or_path.lower()]
    raise InputError(f"{path}: no such {what} file; check the path, or name a built-in one: {', '.join(built_in)}")
