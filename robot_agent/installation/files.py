"""The owner's files: their first text, changes that keep the owner's comments, and saving that loses nothing."""

import io
import itertools
import json
import os
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML

from robot_agent.config import fold
from robot_agent.errors import InputError
from robot_agent.home.proposing import Proposal


def home_text(map_path: str, proposal: Proposal) -> str:
    """Doors name their rooms through anchors, so that a room is renamed in one place."""
    anchors = {name: name.replace(" ", "") for name in proposal.places}
    rooms = [f"  &{anchors[name]} {name}: {{place: {list(place)}}}" for name, place in proposal.places.items()]
    doors = [
        f"  - {{between: [*{anchors[first]} , *{anchors[second]} ], at: {list(at)}, width_m: {width_m}}}"
        for (first, second), at, width_m in proposal.doors
    ]
    lines = [
        "# Positions are metres on the map. A room is the floor nearest to its `place`, up to the doors.",
        "# Rename a room after its &label, as in `&room1 kitchen:`. Add one by giving it a place.",
        "# Mark rooms with `private: true`, `sleeping: true` or `off_limits: true`.",
        f"map: {json.dumps(map_path, ensure_ascii=False)}",
        "rooms:",
        *rooms,
        *(["doors:", *doors] if doors else []),
        "# A guess. Set it to the robot's pose while it stands on its dock.",
        f"dock: {{at: {list(proposal.dock)}, yaw_rad: 0.0}}",
        "# Anyone who is not listed is a guest. For example: {Ada: resident, Ben: carer}",
        "residents: {}",
        "quiet_hours: {start: '22:00', end: '07:00'}",
    ]
    return "\n".join(lines) + "\n"


def with_room_names(text: str, names: Sequence[str]) -> str:
    """For a text from `home_text`. A room whose name is empty keeps its number."""
    for number, name in enumerate(names, 1):
        label = f"  &room{number} "
        text = (
            text.replace(f"{label}room {number}:", f"{label}{json.dumps(name, ensure_ascii=False)}:") if name else text
        )
    return text


def with_values(text: str, values: Mapping[str, Any]) -> str:
    """A YAML text with these nested values set. It is returned as it is if it already has them."""
    yaml = YAML()
    yaml.width, yaml.preserve_quotes = 1000, True
    if not any(list(_merge(content := yaml.load(text), values))):
        return text
    yaml.dump(content, changed := io.StringIO())
    return changed.getvalue()


def save(path: Path, content: bytes, *, is_secret: bool = False) -> Path | None:
    """Returns where the file that was there has gone, if there was one."""
    names = (path.with_name(f"{path.name}.old{number or ''}") for number in itertools.count())
    earlier = next(name for name in names if not os.path.lexists(name)) if os.path.lexists(path) else None
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if earlier:
            path.rename(earlier)
        path.touch(0o600 if is_secret else 0o666)
        path.write_bytes(content)
    except OSError as error:
        raise InputError(f"{path}: cannot be written ({error.strerror}); choose another place") from None
    return earlier


def _merge(content: Any, values: Mapping[str, Any]) -> Iterator[bool]:
    for name, value in values.items():
        key = next((each for each in content if fold(str(each)) == fold(name)), name)
        if isinstance(value, Mapping) and content.get(key):
            yield from _merge(content[key], value)
        elif value and content.get(key) != value:
            content[key] = value
            yield True
