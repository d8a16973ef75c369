"""Standard input, one line at a time, and the moment at which a command acts."""

import sys
from collections.abc import Iterator
from datetime import datetime, timezone
from typing import Annotated

import typer

from robot_agent.civil_time import Zone
from robot_agent.errors import InputError, located

MAX_LINE_BYTES = 10_000

AtOption = Annotated[
    str | None, typer.Option("--at", metavar="TIME", help="Act as of this local time, such as 2027-05-08T13:56:00.")
]


def moment(at: str | None, zone: Zone) -> datetime:
    with located("--at"):
        return zone.local(datetime.now(timezone.utc)) if at is None else zone.parse(at)


def typed_lines(prompt: str = "> ") -> Iterator[str]:
    while True:
        if sys.stdin.isatty():
            print(prompt, end="", file=sys.stderr, flush=True)
        line = sys.stdin.buffer.readline(MAX_LINE_BYTES + 1)
        if not line:
            return
        if len(line) > MAX_LINE_BYTES:
            raise InputError(f"standard input: a line is longer than {MAX_LINE_BYTES:,} bytes; split it")
        if b"\0" in line:
            raise InputError("standard input: not text; send it as UTF-8")
        try:
            yield line.decode("utf-8-sig").strip()
        except UnicodeDecodeError:
            yield line.decode("cp1252", errors="replace").strip()
