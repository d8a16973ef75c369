"""The `map` and `home` commands."""

import io
import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from robot_agent.cli.output import JsonOption, emit, printable
from robot_agent.errors import InputError
from robot_agent.messages import Body

if TYPE_CHECKING:
    from robot_agent.home.layout import Home
    from robot_agent.home.saved_map import SavedMap

app = typer.Typer(no_args_is_help=True)
map_app = typer.Typer(no_args_is_help=True)

MapArgument = Annotated[Path, typer.Argument(metavar="MAP.yaml", help="A map as Nav2's map_server reads it.")]
HomeArgument = Annotated[str, typer.Argument(metavar="HOME", help="A home's YAML file, or a built-in home's name.")]
RadiusOption = Annotated[float, typer.Option("--radius", min=0.05, max=1, help="The robot's radius, in metres.")]


@map_app.command()
def check(path: MapArgument, as_json: JsonOption = False) -> None:
    """Count a map's cells as Nav2 reads them."""
    from robot_agent.home.grid import FREE, OCCUPIED, UNKNOWN

    saved = loaded_map(path)
    cells, (height, width) = saved.grid.cells, saved.grid.cells.shape
    counts = {
        name: int((cells == value).sum())
        for name, value in (("free", FREE), ("occupied", OCCUPIED), ("unknown", UNKNOWN))
    }
    counts["partial"] = cells.size - sum(counts.values())
    readable = f"{width:,} by {height:,} cells of {saved.grid.resolution_m:g} m: "
    readable += ", ".join(f"{count:,} {name}" for name, count in counts.items() if count or name != "partial")
    emit(as_json, {"width": width, "height": height, **counts}, readable)


@app.command()
def init(
    path: MapArgument,
    out: Annotated[Path, typer.Option(metavar="FILE", help="The home file to write. It must be new.")] = Path(
        "home.yaml"
    ),
    radius_m: RadiusOption = Body.radius_m,
    as_json: JsonOption = False,
) -> None:
    """Propose rooms for a map, and draw them."""
    from robot_agent.home.proposing import propose_rooms
    from robot_agent.installation.files import home_text

    if os.path.lexists(out):
        raise InputError(f"{out}: already exists; choose a new name with --out")
    proposal = propose_rooms(loaded_map(path), radius_m)
    _write(out, home_text(os.path.relpath(path.resolve(), out.resolve().parent), proposal).encode())
    _draw(
        str(out),
        radius_m,
        as_json,
        f"Wrote {out}. Name its rooms and residents, then run `robot-agent home draw {out}`.\n",
    )


@app.command()
def draw(home: HomeArgument, radius_m: RadiusOption = Body.radius_m, as_json: JsonOption = False) -> None:
    """Check a home, and write its picture and its keep-out mask for Nav2 beside it."""
    _draw(home, radius_m, as_json, "")


@app.command()
def world(
    home: HomeArgument,
    out: Annotated[Path, typer.Option(metavar="FILE.sdf", help="The world file to write.")],
    as_json: JsonOption = False,
) -> None:
    """Build a home as a Gazebo world, with a robot and a mannequin for each resident."""
    from robot_agent.simulation.gazebo_world import world_sdf
    from robot_agent.simulation.loading import load_simulated_home

    if out.suffix not in (".sdf", ".world"):
        raise InputError(f"--out: {out} is no name for a world; end it in .sdf")
    _write(out, world_sdf(load_simulated_home(home)).encode())
    emit(as_json, {"world": str(out)}, f"Wrote {out}.")


@app.command("import")
def import_from_home_assistant(
    url: Annotated[str, typer.Argument(metavar="URL", help="Home Assistant, as http://HOST:8123.")],
    home: Annotated[Path, typer.Option("--home", metavar="FILE", help="The home's YAML file, which is left as it is.")],
    out: Annotated[Path, typer.Option(metavar="FILE", help="The home file to write, beside it. It must be new.")],
    as_json: JsonOption = False,
) -> None:
    """Add Home Assistant's entities, and its aliases for them and for rooms, to a copy of a home."""
    from ruamel.yaml import YAML

    from robot_agent.config import MAX_YAML_BYTES, fold, read_text
    from robot_agent.home.layout import load_home
    from robot_agent.smart_home.home_assistant.importing import import_entities

    if os.path.lexists(out):
        raise InputError(f"{out}: already exists; choose a new name with --out")
    # This keeps the file's comments and anchors.
    yaml, text = YAML(), read_text(home, MAX_YAML_BYTES)
    imported, written = import_entities(url, load_home(str(home))), yaml.load(text)

    def key_in(section: Any, name: str) -> Any:
        return next((key for key in section if fold(str(key)) == name), name)

    rooms = written[key_in(written, "rooms")]
    for room, keys in imported.rooms.items():
        described = rooms[key_in(rooms, room)]
        described.update({key_in(described, key): value for key, value in keys.items()})
    objects = written.get(key_in(written, "objects")) or {}
    objects.update(imported.objects)
    written[key_in(written, "objects")] = objects
    yaml.dump(written, content := io.BytesIO())
    _write(out, content.getvalue())
    notes = [f"Wrote {out}, with {len(imported.objects)} new objects. Only lights and fans are `switchable` so far."]
    notes += [
        f"The area {area} is none of its rooms; give a room that alias, and import again." for area in imported.unplaced
    ]
    emit(
        as_json, {"home": str(out), "objects": list(imported.objects), "unplaced": imported.unplaced}, "\n".join(notes)
    )


def loaded_map(path: Path) -> "SavedMap":
    from robot_agent.home.saved_map import load_map

    saved = load_map(path.expanduser())
    for warning in saved.warnings:
        print(f"warning: {printable(warning)}", file=sys.stderr)
    return saved


def _draw(name_or_path: str, radius_m: float, as_json: bool, opening: str) -> None:
    from robot_agent.home.drawing import draw_home, keep_out_mask
    from robot_agent.home.paths import unreachable_rooms
    from robot_agent.home.saved_map import map_files
    from robot_agent.simulation.loading import load_simulated_home

    home: Home = load_simulated_home(name_or_path)
    # These endings keep clear of the map's own image, which may share the home's name.
    picture, mask, image = (
        Path(name_or_path).with_suffix(end) for end in (".rooms.png", ".keepout.yaml", ".keepout.pgm")
    )
    draw_home(home).save(png := io.BytesIO(), "PNG")
    description, pixels = map_files(keep_out_mask(home), image.name)
    for file, content in ((picture, png.getvalue()), (mask, description.encode()), (image, pixels)):
        _write(file, content)
    cut_off = unreachable_rooms(home, radius_m)
    result = {
        "home": name_or_path,
        "rooms": list(home.rooms),
        "unreachable": cut_off,
        "picture": str(picture),
        "keepout": str(mask),
    }
    warnings = "".join(
        f"\nThe robot cannot reach the {room} from its dock; move that room's `place`." for room in cut_off
    )
    emit(
        as_json,
        result,
        f"{opening}Rooms: {', '.join(home.rooms)}. See {picture}. Nav2's keep-out mask is {mask}.{warnings}",
    )


def _write(path: Path, content: bytes) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    except OSError as error:
        raise InputError(f"{path}: cannot be written ({error.strerror}); choose another place") from None
