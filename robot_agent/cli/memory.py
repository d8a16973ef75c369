"""The `memory` commands."""

import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import datetime, timedelta
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from robot_agent.civil_time import Zone
from robot_agent.cli.lines import AtOption, moment, typed_lines
from robot_agent.cli.output import JsonOption, emit, printable
from robot_agent.errors import InputError
from robot_agent.memory.audience import HOUSEHOLD, INWARD, Audience
from robot_agent.memory.record import Memory
from robot_agent.store import backups
from robot_agent.store.database import Store

if TYPE_CHECKING:
    from robot_agent.memory.stream import MemoryStream

app = typer.Typer(no_args_is_help=True)

MemoryOption = Annotated[Path, typer.Option("--memory", metavar="DB", help="The memory file.")]
_MAX_ID = 2**62
_MAX_TREE_DEPTH = 50
_LISTED = 20


@app.command("import")
def import_(
    path: Annotated[Path, typer.Argument(help="JSON lines, an export, a text file or a Smallville persona's folder.")],
    memory: MemoryOption,
    as_json: JsonOption = False,
) -> None:
    """Add memories: all of them, or none if one is bad. Those that the file holds already are skipped."""
    from robot_agent.transfer.importing import add_entries, read_entries

    entries = read_entries(path, Zone(), moment(None, Zone()))
    with _opened(memory, create=True) as stream:
        added = add_entries(stream, entries)
    skipped = len(entries) - added
    readable = f"Added {_counted(added)}." + (f" Skipped {skipped:,} that the file held already." if skipped else "")
    emit(as_json, {"added": added, "skipped": skipped}, readable)


@app.command()
def export(memory: MemoryOption, as_json: JsonOption = False) -> None:
    """Print every memory as a line of JSON, confidences included."""
    from robot_agent.transfer.json_lines import export_lines

    with closing(Store(memory, create=False, read_only=True)) as store:
        for line in export_lines(store):
            emit(True, line, "")


@app.command()
def search(
    memory: MemoryOption,
    k: Annotated[int, typer.Option("-k", min=1, max=10_000, help="How many memories to give.")] = 10,
    at: AtOption = None,
    asker: Annotated[
        str | None, typer.Option("--as", metavar="NAME", help='Who "I" is. Their confidences are included.')
    ] = None,
    weights: Annotated[str, typer.Option(help="question, now or paper.")] = "question",
    explain: Annotated[bool, typer.Option("--explain", help="Show the parts of each score.")] = False,
    as_json: JsonOption = False,
) -> None:
    """Find memories for each line of standard input. Changes nothing."""
    from robot_agent.config import unknown
    from robot_agent.memory import retrieval

    if weights not in retrieval.PROFILES:
        raise InputError(f"--weights: {unknown('profile', weights, retrieval.PROFILES)}")
    now, audience = moment(at, Zone()), Audience.alone_with(asker) if asker else HOUSEHOLD
    with _opened(memory, read_only=True) as stream:
        for query in typed_lines():
            hits = retrieval.search(
                stream,
                query,
                audience,
                now,
                k=k if query else 0,
                profile=weights,
                asker=asker,
                rerank=weights == "question",
            )
            results, lines = [], []
            for hit in hits:
                found = {"id": hit.memory.id, "ref": hit.memory.ref, "text": hit.memory.text, "score": hit.score}
                results.append(found | {"parts": hit.parts})
                lines.append(f"{hit.score:5.2f}  {_described(hit.memory)}")
                if explain:
                    lines.append(7 * " " + ", ".join(f"{name} {part:+.2f}" for name, part in hit.parts.items() if part))
            emit(as_json, {"query": query, "results": results}, "\n".join(lines) or "Nothing found.")


@app.command()
def show(
    memory_id: Annotated[int, typer.Argument(metavar="ID", min=1, max=_MAX_ID)],
    memory: MemoryOption,
    as_json: JsonOption = False,
) -> None:
    """Show a memory with its tree of evidence."""
    from robot_agent.transfer.json_lines import line_of

    lines: list[str] = []
    expanded: set[int] = set()

    def tree(node: Memory, depth: int) -> dict[str, Any]:
        lines.append("    " * depth + _described(node))
        is_new = node.id not in expanded and depth < _MAX_TREE_DEPTH
        expanded.add(node.id)
        return line_of(node) | {
            "rests_on": [tree(each, depth + 1) for each in stream.get_many(node.evidence) if is_new]
        }

    with _opened(memory, read_only=True) as stream, stream.store.snapshot():
        emit(as_json, tree(_existing(stream, memory_id), 0), "\n".join(lines))


@app.command()
def forget(
    memory: MemoryOption,
    ids: Annotated[list[int] | None, typer.Argument(metavar="[ID]...", min=1, max=_MAX_ID)] = None,
    topic: Annotated[str | None, typer.Option(help="Memories with these words, or with their meaning.")] = None,
    person: Annotated[str | None, typer.Option(metavar="NAME", help="All that is known of this person.")] = None,
    start: Annotated[str | None, typer.Option("--from", metavar="TIME", help="Memories from this time on.")] = None,
    end: Annotated[
        str | None, typer.Option("--to", metavar="TIME", help="Up to this time, or all of this date.")
    ] = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="List what would go, and erase nothing.")] = False,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first. It asks only at a terminal.")] = False,
    as_json: JsonOption = False,
) -> None:
    """Erase the memories that meet every condition, with all that was derived from them. It cannot be undone."""
    from robot_agent.memory import erasing, forgetting

    if not (ids or topic or person or start or end):
        raise InputError("nothing to forget; give ids, --topic, --person, --from or --to")
    if "" in (each and each.strip() for each in (topic, person, start, end)):
        raise InputError("--topic, --person, --from and --to cannot be empty; give a value, or leave the option out")
    with _opened(memory, read_only=dry_run) as stream:
        choices = [[_existing(stream, each).id for each in ids]] if ids else []
        choices += [forgetting.about_topic(stream, topic, INWARD)] if topic else []
        choices += [forgetting.about_person(stream, person, INWARD)] if person else []
        choices += [forgetting.between(stream, *_span(start, end), INWARD)] if start or end else []
        doomed = sorted(erasing.closure(stream.store, set(choices[0]).intersection(*choices)))
        if dry_run:
            listing = [_described(each) for each in stream.get_many(doomed)]
            emit(
                as_json,
                {"forgotten": 0, "ids": doomed},
                "\n".join([*listing, f"Would forget {_counted(len(doomed))}."]),
            )
            return
        if doomed and not yes and sys.stdin.isatty():
            print(printable("\n".join(_described(each) for each in stream.get_many(doomed[:_LISTED]))), file=sys.stderr)
            typer.confirm(f"Forget {_counted(len(doomed))} for good?", abort=True, err=True)
        count = stream.forget(doomed, person=person if len(choices) == 1 else None)
        stream.store.finish_erasing()
    emit(as_json, {"forgotten": count, "ids": doomed}, f"Forgot {_counted(count)}.")


@app.command()
def backup(target: Path, memory: MemoryOption, as_json: JsonOption = False) -> None:
    """Copy the memory to a new file. The robot may be running."""
    backups.back_up(memory, target)
    emit(as_json, {"backup": str(target)}, f"Backed up to {target}.")


@app.command()
def restore(backup: Path, memory: MemoryOption, as_json: JsonOption = False) -> None:
    """Make the memory hold what a backup holds. What it held is kept beside it."""
    kept = backups.restore(backup, memory)
    readable = f"Restored {memory}." + (f" What it held is now in {kept}." if kept else "")
    emit(as_json, {"restored": str(memory), "kept": kept and str(kept)}, readable)


@contextmanager
def _opened(path: Path, *, create: bool = False, read_only: bool = False) -> Iterator["MemoryStream"]:
    from robot_agent.locales.streams import open_stream

    with closing(Store(path, create=create, read_only=read_only)) as store:
        yield open_stream(store)


def _existing(stream: "MemoryStream", memory_id: int) -> Memory:
    if found := stream.get(memory_id):
        return found
    raise InputError(f"{stream.store.path}: no memory has the id {memory_id}; `memory search` gives ids")


def _span(start: str | None, end: str | None) -> tuple[datetime, datetime]:
    zone = Zone()
    first, last = zone.parse(start or "1900-01-01"), zone.parse(end or "2200-01-01")
    if end and ":" not in end:
        last = zone.instant(last.replace(tzinfo=None) + timedelta(days=1))
    if last <= first:
        raise InputError("--to: not later than --from; swap them")
    return first, last


def _described(memory: Memory) -> str:
    how = [memory.source.value, memory.speaker and f"by {memory.speaker}", memory.room and f"in the {memory.room}"]
    others = [name for name in memory.witnesses if name != memory.speaker]
    how += [
        f"with {', '.join(others)} present" if others else None,
        f"until {memory.until:%H:%M}" if memory.until else None,
    ]
    state = "withdrawn" if memory.superseded_by == memory.id else f"superseded by #{memory.superseded_by}"
    text = " ".join(memory.text.split()) + (f" ({state})" if memory.superseded_by else "")
    return f"#{memory.id} {memory.time:%Y-%m-%d %H:%M} {' '.join(filter(None, how))}: {text}"


def _counted(count: int) -> str:
    return "1 memory" if count == 1 else f"{count:,} memories"
