"""The `see` command."""

from pathlib import Path
from typing import Annotated

import typer

from robot_agent.cli.output import JsonOption, ProfileOption, emit
from robot_agent.cli.people import roster_in

app = typer.Typer()


@app.command()
def see(
    files: Annotated[list[str], typer.Argument(metavar="FILE...", help="JPEG, PNG, WebP or HEIC images.")],
    memory: Annotated[Path | None, typer.Option(metavar="DB", help="Name those enrolled in this memory file.")] = None,
    profile: ProfileOption = "default",
    as_json: JsonOption = False,
) -> None:
    """Find the people in photos."""
    from robot_agent.people.identity_faces import FaceNamer
    from robot_agent.profile import load_profile
    from robot_agent.vision.detector import PeopleDetector
    from robot_agent.vision.images import read_image

    settings = load_profile(profile).vision
    namer = FaceNamer(roster_in(memory), settings)
    detector = None
    for file in files:
        rgb = read_image(Path(file))
        # Loaded only now, so that a mistyped name is not reported after a download.
        detector = detector or PeopleDetector(settings)
        found = detector.detect(rgb)
        names = [match and match.name for match in namer.match(rgb, [person.box for person in found])]
        people = [
            {"box": [round(edge, 1) for edge in person.box], "score": round(person.score, 3), "name": name}
            for person, name in zip(found, names, strict=True)
        ]
        count = {0: "nobody", 1: "1 person"}.get(len(people), f"{len(people)} people")
        details = "".join(
            f"\n  {each['name'] or 'unknown'}: box {each['box']}, score {each['score']}" for each in people
        )
        emit(as_json, {"file": file, "people": people}, f"{file}: {count}{details}")
