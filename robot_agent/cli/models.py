"""The `models` command."""

from collections.abc import Callable

import typer

from robot_agent.cli.output import JsonOption, LlmOption, ProfileOption, emit
from robot_agent.cli.people import warn
from robot_agent.errors import ModelUnavailableError

app = typer.Typer(no_args_is_help=True)


@app.command()
def fetch(profile: ProfileOption = "default", llm: LlmOption = "embedded", as_json: JsonOption = False) -> None:
    """Fetch, convert and check every model. After this, nothing needs a network."""
    from robot_agent import assembly
    from robot_agent.hearing import listener
    from robot_agent.hearing.voiceprint import SpeakerEncoder
    from robot_agent.language.choice import open_model
    from robot_agent.models.integrity import recheck_on_next_use
    from robot_agent.speech import voice
    from robot_agent.vision.detector import PeopleDetector
    from robot_agent.vision.faces import Faces

    settings = assembly.load_profile(profile)
    parts: dict[str, Callable[[], object]] = {
        "language": lambda: open_model(llm, settings.language, seed=0),
        "text": assembly.fetch_models,
        "hearing": lambda: listener.fetch_models(settings.hearing),
        "speech": lambda: voice.fetch_models(settings.speech),
        "vision": lambda: PeopleDetector(settings.vision),
        "faces": lambda: Faces(settings.vision),
        "voices": lambda: SpeakerEncoder(settings.hearing),
    }
    recheck_on_next_use()
    for part, prepare in parts.items():
        status = "not needed" if part == "language" and llm.strip().lower() != "embedded" else "ready"
        try:
            prepare()
        except ModelUnavailableError as error:
            if part not in ("faces", "voices"):
                raise
            status = "unavailable"
            warn(f"{part} will not be recognised: {error}")
        emit(as_json, {"part": part, "status": status}, f"{part}: {status}")
