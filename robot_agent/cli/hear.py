"""The `hear` command."""

from pathlib import Path
from typing import Annotated

import typer

from robot_agent.cli.output import JsonOption, ProfileOption, emit
from robot_agent.errors import MemoryFileError

app = typer.Typer()


@app.command()
def hear(
    files: Annotated[list[str], typer.Argument(metavar="FILE...", help="WAV, FLAC or OGG recordings.")],
    memory: Annotated[Path | None, typer.Option(metavar="DB", help="A memory file. It is not changed.")] = None,
    profile: ProfileOption = "default",
    as_json: JsonOption = False,
) -> None:
    """Write down what is said in recordings."""
    from robot_agent.assembly import load_profile
    from robot_agent.hearing.recordings import check_recording, transcribe_recording
    from robot_agent.hearing.transcriber import Transcriber

    settings = load_profile(profile).hearing
    if memory and not memory.is_file():
        raise MemoryFileError(f"{memory}: no such memory file; check the path, or leave out --memory")
    for file in files:
        check_recording(Path(file))
    transcriber = Transcriber(settings)
    for file in files:
        text = transcribe_recording(Path(file), transcriber)
        emit(as_json, {"file": file, "text": text, "speaker": None}, f"{file}: {text or '(nobody spoke)'}")
