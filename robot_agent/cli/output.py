"""Options and output that commands share."""

import json
from collections.abc import Mapping
from typing import Annotated, Any

import typer

JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON lines.")]
ProfileOption = Annotated[str, typer.Option("--profile", help="A built-in profile's name, or a YAML file of settings.")]
LanguageOption = Annotated[
    str | None, typer.Option("--language", metavar="CODE", help="en or de, in place of the profile's `locale`.")
]
LlmOption = Annotated[str, typer.Option("--llm", help="embedded, none, or the URL of an OpenAI-compatible server.")]


def emit(as_json: bool, result: Mapping[str, Any], readable: str) -> None:
    """Print one result. People's words stay text: they cannot steer the terminal."""
    print(json.dumps(result) if as_json else printable(readable), flush=True)


def printable(text: str) -> str:
    return "".join(char if char.isprintable() or char == "\n" else " " for char in text)
