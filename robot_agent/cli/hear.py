"""The `hear` command."""

from pathlib import Path
from typing import Annotated

import typer

from robot_agent.cli.output import JsonOption, LanguageOption, ProfileOption, emit
from robot_agent.cli.people import roster_in

app = typer.Typer()


@app.command()
def hear(
    files: Annotated[list[str], typer.Argument(metavar="FILE...", help="WAV, FLAC, OGG, MP3, M4A or WebM recordings.")],
    memory: Annotated[Path | None, typer.Option(metavar="DB", help="Name those enrolled in this memory file.")] = None,
    profile: ProfileOption = "default",
    language: LanguageOption = None,
    as_json: JsonOption = False,
) -> None:
    """Write down what is said in recordings."""
    from robot_agent.hearing.recordings import check_recording, recorded_utterances
    from robot_agent.hearing.transcriber import Transcriber
    from robot_agent.people.identity_voices import VoiceNamer, sole_speaker
    from robot_agent.profile import load_profile

    settings = load_profile(profile, language).hearing
    namer = VoiceNamer(roster_in(memory), settings)
    for file in files:
        check_recording(Path(file))
    transcriber = Transcriber(settings)
    for file in files:
        words, voices = [], []
        for utterance in recorded_utterances(Path(file), transcriber):
            words += [] if utterance.doubtful else [utterance.text]
            voices.append(namer.match(utterance.samples))
        text, speaker = " ".join(words), sole_speaker(voices)
        readable = f"{file}: {f'({speaker}) ' if speaker else ''}{text or '(nobody spoke)'}"
        emit(as_json, {"file": file, "text": text, "speaker": speaker}, readable)
