"""Follows, byte by byte, the JSON texts without optional whitespace that fit a schema.

A *path* is one way in which the text can go on: a sequence of parts. A part is literal bytes, a set from which one
byte comes, or a rule that unfolds into further paths.
"""

import json
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Protocol

from robot_agent.language.model import ModelError

_UNBOUNDED = 10**15


class _Rule(Protocol):
    def unfold(self) -> Iterable["_Path"]: ...


_Path = tuple[bytes | frozenset[int] | _Rule, ...]


def _span(first: int, last: int) -> frozenset[int]:
    return frozenset(range(first, last + 1))


_TRAILING = _span(0x80, 0xBF)
# One character of a string: well-formed UTF-8 with no control characters.
_CHARACTERS: tuple[_Path, ...] = (
    (_span(0x20, 0x7E) - frozenset(b'"\\'),),
    (b"\\", frozenset(b'"\\')),
    (b"\xc2", _span(0xA0, 0xBF)),
    (_span(0xC3, 0xDF), _TRAILING),
    (b"\xe0", _span(0xA0, 0xBF), _TRAILING),
    (_span(0xE1, 0xEF) - {0xED}, _TRAILING, _TRAILING),
    (b"\xed", _span(0x80, 0x9F), _TRAILING),
    (b"\xf0", _span(0x90, 0xBF), _TRAILING, _TRAILING),
)


@dataclass(frozen=True)
class _OneOf:
    options: tuple[_Path, ...]

    def unfold(self) -> Iterable[_Path]:
        return self.options


@dataclass(frozen=True)
class _RestOfString:
    at_least: int
    at_most: int

    def unfold(self) -> Iterator[_Path]:
        if self.at_least <= 0:
            yield (b'"',)
        if self.at_most > 0:
            rest = _RestOfString(self.at_least - 1, self.at_most - 1)
            yield from ((*character, rest) for character in _CHARACTERS)


@dataclass(frozen=True)
class _RestOfNumber:
    """The remaining digits of a whole number from `low` to `high`, none of them negative."""

    low: int
    high: int
    so_far: int | None = None

    def unfold(self) -> Iterator[_Path]:
        if self.so_far is not None and self.so_far >= self.low:
            yield ()
        if self.so_far != 0:
            for digit in range(10):
                value = (self.so_far or 0) * 10 + digit
                if self._can_start_with(value):
                    yield (b"%d" % digit, _RestOfNumber(self.low, self.high, value))

    def _can_start_with(self, value: int) -> bool:
        smallest = largest = value
        while value and largest < self.low:
            smallest, largest = smallest * 10, largest * 10 + 9
        return max(smallest, self.low) <= min(largest, self.high)


@dataclass(frozen=True)
class _RestOfArray:
    items: tuple[_Path, ...]
    at_least: int
    at_most: int
    unique: bool
    separator: bytes = b""

    def unfold(self) -> Iterator[_Path]:
        if self.at_least <= 0:
            yield (b"]",)
        for item in self.items if self.at_most > 0 else ():
            left = tuple(other for other in self.items if other != item) if self.unique else self.items
            yield (self.separator, *item, _RestOfArray(left, self.at_least - 1, self.at_most - 1, self.unique, b","))


class Grammar:
    """A position in the text. It never changes; `after` gives the next one."""

    def __init__(self, paths: Iterable[_Path]) -> None:
        self._paths = [ready for path in paths for ready in _unfolded(path)]

    @classmethod
    def for_schema(cls, schema: Mapping[str, Any]) -> "Grammar":
        return cls(_compile(schema))

    @property
    def complete(self) -> bool:
        return () in self._paths

    def next_bytes(self) -> set[int]:
        return {byte for path in self._paths if path for byte in _first_bytes(path)}

    def after(self, text: bytes) -> "Grammar | None":
        """The position after `text`, or None if the text may not go on so."""
        position = self
        for byte in text:
            position = Grammar(_rest(path) for path in position._paths if path and byte in _first_bytes(path))
            if not position._paths:
                return None
        return position

    def forced(self) -> tuple[bytes, "Grammar"]:
        """The text that must come next, and the position after it."""
        text, position = b"", self
        while not position.complete and len(only := position.next_bytes()) == 1:
            text += bytes(only)
            position = Grammar(map(_rest, position._paths))
        return text, position


def _unfolded(path: _Path) -> Iterator[_Path]:
    """The same texts as paths that are empty or begin with a byte."""
    if path and path[0] == b"":
        yield from _unfolded(path[1:])
    elif not path or isinstance(path[0], bytes | frozenset):
        yield path
    else:
        for start in path[0].unfold():
            yield from _unfolded(start + path[1:])


def _first_bytes(path: _Path) -> bytes | frozenset[int]:
    head = path[0]
    assert isinstance(head, bytes | frozenset)
    return head[:1] if isinstance(head, bytes) else head


def _rest(path: _Path) -> _Path:
    return (path[0][1:], *path[1:]) if isinstance(path[0], bytes) else path[1:]


def _literal(value: Any) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode(errors="backslashreplace")


def _compile(schema: Mapping[str, Any]) -> tuple[_Path, ...]:
    if "const" in schema:
        return ((_literal(schema["const"]),),)
    if "enum" in schema:
        return tuple((text,) for text in dict.fromkeys(map(_literal, schema["enum"])))
    if "anyOf" in schema:
        return tuple(path for option in schema["anyOf"] for path in _compile(option))
    match schema.get("type"):
        case "boolean":
            return ((b"true",), (b"false",))
        case "null":
            return ((b"null",),)
        case "string":
            return ((b'"', _RestOfString(schema.get("minLength", 0), schema.get("maxLength", _UNBOUNDED))),)
        case "integer":
            low, high = schema.get("minimum", -_UNBOUNDED), schema.get("maximum", _UNBOUNDED)
            negative: tuple[_Path, ...] = ((b"-", _RestOfNumber(max(1, -high), -low)),) if low < 0 else ()
            return ((_RestOfNumber(max(0, low), high),), *negative)
        case "array":
            # Repeats can be ruled out only among listed values. Validation catches the rest.
            unique = bool(schema.get("uniqueItems")) and "enum" in schema["items"]
            bounds = schema.get("minItems", 0), schema.get("maxItems", _UNBOUNDED)
            return ((b"[", _RestOfArray(_compile(schema["items"]), *bounds, unique)),)
        case "object":
            path: _Path = (b"{",)
            for index, (key, value) in enumerate(schema.get("properties", {}).items()):
                path += ((b"," if index else b"") + _literal(key) + b":", _OneOf(_compile(value)))
            return ((*path, b"}"),)
    raise ModelError(f"the embedded model cannot follow a schema of type {schema.get('type')!r}")
