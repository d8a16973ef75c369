"""Reads a persona's folder from Smallville, the town of Generative Agents (Park et al., 2023)."""

import json
from datetime import datetime
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, ValidationError

from robot_agent.civil_time import Zone
from robot_agent.config import read_text
from robot_agent.errors import InputError
from robot_agent.memory.record import Draft, Source, check_text, check_time
from robot_agent.transfer.entries import MAX_FILE_BYTES, Entry
from robot_agent.transfer.prose import read_prose

_NODES = "associative_memory/nodes.json"


class _Node(BaseModel):
    node_count: int = 0
    type: Literal["event", "thought", "chat"]
    created: str
    description: str
    predicate: str | None = None
    poignancy: Any = None
    filling: Any = None


def read_persona(folder: Path, zone: Zone, now: datetime) -> list[Entry]:
    root = next((each for each in (folder / "bootstrap_memory", folder) if (each / _NODES).exists()), None)
    if root is None:
        raise InputError(f"{folder}: holds no bootstrap_memory/{_NODES}; name one persona's folder, or a file")
    entries = _read_nodes(root / _NODES, zone)
    if (scratch := root / "scratch.json").exists():
        began = min((entry.draft.time for entry in entries), default=now)
        return read_prose(str(scratch), _description(_load(scratch)), began) + entries
    return entries


def _load(path: Path) -> dict[str, Any]:
    try:
        content = json.loads(read_text(path, MAX_FILE_BYTES))
    except json.JSONDecodeError as error:
        raise InputError(f"{path}, line {error.lineno}: not valid JSON; copy the file again") from None
    except (ValueError, RecursionError):
        content = None
    if not isinstance(content, dict):
        raise InputError(f"{path}: not a JSON object; copy the file again")
    return content


def _description(scratch: dict[str, Any]) -> str:
    parts = [scratch.get(key) for key in ("learned", "currently", "lifestyle", "daily_plan_req")]
    if name := scratch.get("name"):
        parts += [
            f"{name} is {scratch[key]}{end}"
            for key, end in (("age", " years old."), ("innate", "."))
            if scratch.get(key)
        ]
    return "\n\n".join(part for part in parts if isinstance(part, str))


def _read_nodes(path: Path, zone: Zone) -> list[Entry]:
    nodes = {}
    for key, content in _load(path).items():
        try:
            nodes[key] = _Node.model_validate(content)
        except ValidationError as error:
            first = error.errors()[0]
            raise InputError(f"{path}, {', '.join(map(str, [key[:40], *first['loc']]))}: {first['msg']}") from None
    entries: list[Entry] = []
    ids: dict[str, int] = {}
    for key, node in sorted(nodes.items(), key=lambda pair: (pair[1].node_count, pair[1].created)):
        try:
            _add_node(key, node, check_time(zone.parse(node.created)), entries, ids)
        except InputError as error:
            raise InputError(f"{path}, {key[:40]}: {error}") from None
    return entries


def _add_node(key: str, node: _Node, time: datetime, entries: list[Entry], ids: dict[str, int]) -> None:
    """`filling` holds a chat's turns, or the keys of a thought's evidence."""

    def add(source: Source, text: str, **fields: Any) -> int:
        check_text(text)
        entries.append(Entry(Draft(source=source, text=text, time=time, ref=key, **fields), len(entries) + 1))
        return len(entries)

    evidence = []
    for part in node.filling if isinstance(node.filling, list) else [node.filling]:
        match part:
            case str() if part in ids:
                evidence.append(ids[part])
            case [str(speaker), str(words)] if words.strip():
                evidence.append(add(Source.TOLD, words, speaker=speaker.strip() or None))
    thought = Source.PLANNED if node.predicate == "plan" else Source.INFERRED
    importance = min(10, max(1, node.poignancy)) if isinstance(node.poignancy, int | float) else None
    source = thought if node.type == "thought" else Source.SEEN
    ids[key] = add(source, node.description, importance=importance, evidence=tuple(evidence))
