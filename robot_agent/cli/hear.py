"""The `hear` command."""

import os
from pathlib import Path
from typing import Annotated

import typer

from robot_agent.cli.output import JsonOption, ProfileOption, emit
from robot_agent.errors import InputError

app = typer.Typer()


@app.command()
def hear(
    files: Annotated[list[str], typer.Argument(metavar="FILE...", help="WAV, FLAC or OGG recordings.")],
    memory: Annotated[str | None, typer.Option("--memory", metavar="DB", help="The robot's memory file.")] = None,
    profile: ProfileOption = "default",
    as_json: JsonOption = False,
) -> None:
    """Write down what is said in recordings."""
    from robot_agent.assembly import load_profile
    from robot_agent.hearing.recordings import check_recording, transcribe_recording
    from robot_agent.hearing.transcriber import Transcriber

    settings = load_profile(profile).hearing
    if memory is not None and not os.path.isfile(memory):  # noqa: PTH113 (Path.is_file raises on some paths)
        raise InputError(f"{memory}: no such memory file; check the path, or leave out --memory")
    for file in files:
        check_recording(Path(file))
    transcriber = Transcriber(settings)
    for file in files:
        text = transcribe_recording(Path(file), transcriber)
        emit(as_json, {"file": file, "text": text, "speaker": None}, f"{file}: {text or '(nobody spoke)'}")
