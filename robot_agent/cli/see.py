"""The `see` command."""

from pathlib import Path
from typing import Annotated

import typer

from robot_agent.cli.output import JsonOption, ProfileOption, emit
from robot_agent.errors import MemoryFileError

app = typer.Typer()


@app.command()
def see(
    files: Annotated[list[str], typer.Argument(metavar="FILE...", help="JPEG or PNG images.")],
    memory: Annotated[Path | None, typer.Option(metavar="DB", help="A memory file. It is not changed.")] = None,
    profile: ProfileOption = "default",
    as_json: JsonOption = False,
) -> None:
    """Find the people in photos."""
    from robot_agent.assembly import load_profile
    from robot_agent.vision.detector import PeopleDetector
    from robot_agent.vision.images import read_image

    settings = load_profile(profile).vision
    if memory and not memory.is_file():
        raise MemoryFileError(f"{memory}: no such memory file; check the path, or leave out --memory")
    detector = None
    for file in files:
        rgb = read_image(Path(file))
        # Loaded only now, so that a mistyped name is not reported after a download.
        detector = detector or PeopleDetector(settings)
        people = [
            {"box": [round(edge, 1) for edge in person.box], "score": round(person.score, 3), "name": None}
            for person in detector.detect(rgb)
        ]
        count = {0: "nobody", 1: "1 person"}.get(len(people), f"{len(people)} people")
        details = "".join(f"\n  box {person['box']}, score {person['score']}" for person in people)
        emit(as_json, {"file": file, "people": people}, f"{file}: {count}{details}")
