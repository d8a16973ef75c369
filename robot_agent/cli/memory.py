"""The `memory` commands."""

import json
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from robot_agent.civil_time import Zone
from robot_agent.cli.lines import AtOption, moment, typed_lines
from robot_agent.cli.output import JsonOption, emit

app = typer.Typer(no_args_is_help=True)

MemoryOption = Annotated[Path, typer.Option("--memory", metavar="DB", help="The memory file.")]


@app.command("import")
def import_(path: Path, memory: MemoryOption, as_json: JsonOption = False) -> None:
    """Add the memories in a file of JSON lines."""
    from robot_agent.config import read_text
    from robot_agent.memory.record import Draft, Source
    from robot_agent.memory.stream import MemoryStream
    from robot_agent.models.embedder import shared_embedder
    from robot_agent.store.database import Store

    zone = Zone()
    rows = [json.loads(line) for line in read_text(path, 10**8).split("\n") if line.strip()]
    with closing(Store(memory, create=True)) as store, store.transaction():
        stream = MemoryStream(store, shared_embedder())
        for row in rows:
            speaker, time = row.get("speaker"), zone.parse(row["time"])
            source = Source.TOLD if speaker else Source.GIVEN
            stream.add(Draft(source=source, text=row["text"], time=time, speaker=speaker, ref=row.get("ref")))
    emit(as_json, {"added": len(rows)}, f"Added {len(rows):,} memories.")


@app.command()
def search(
    memory: MemoryOption,
    k: Annotated[int, typer.Option("-k", min=1)] = 10,
    at: AtOption = None,
    as_json: JsonOption = False,
) -> None:
    """Find memories for each line of standard input."""
    from robot_agent.memory import retrieval
    from robot_agent.memory.audience import HOUSEHOLD
    from robot_agent.memory.stream import MemoryStream
    from robot_agent.models.embedder import shared_embedder
    from robot_agent.store.database import Store

    now = moment(at, Zone())
    with closing(Store(memory, create=False)) as store:
        stream = MemoryStream(store, shared_embedder())
        for query in typed_lines():
            hits = retrieval.search(stream, query, HOUSEHOLD, now, k=k)
            results = [{"id": h.memory.id, "ref": h.memory.ref, "text": h.memory.text, "score": h.score} for h in hits]
            emit(as_json, {"query": query, "results": results}, "\n".join(hit.memory.text for hit in hits))
