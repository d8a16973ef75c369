"""The `say` command."""

from pathlib import Path
from typing import Annotated

import typer

from robot_agent.cli.output import JsonOption, LanguageOption, ProfileOption, emit
from robot_agent.errors import InputError

MAX_TEXT_CHARACTERS = 5_000

app = typer.Typer()


@app.command()
def say(
    text: Annotated[str, typer.Argument(help="What to say.")],
    out: Annotated[Path, typer.Option("--out", help="The WAV file to write.", readable=False)],
    profile: ProfileOption = "default",
    language: LanguageOption = None,
    as_json: JsonOption = False,
) -> None:
    """Speak a text in the robot's voice, into a WAV file."""
    if not text.strip():
        raise InputError("TEXT is empty; give the words to say")
    if len(text) > MAX_TEXT_CHARACTERS:
        raise InputError(f"TEXT is longer than the limit of {MAX_TEXT_CHARACTERS:,} characters; split it")

    from robot_agent.locales.voices import open_voice
    from robot_agent.profile import load_profile

    wav, duration_s = open_voice(load_profile(profile, language).speech).wav(text)
    try:
        out.write_bytes(wav)
    except OSError as error:
        raise InputError(f"{out}: cannot be written ({error.strerror}); name a file in a writable folder") from None
    emit(as_json, {"file": str(out), "duration_s": duration_s}, f"Wrote {duration_s} s of speech to {out}")
