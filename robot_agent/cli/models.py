"""The `models` command."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Annotated

import typer

from robot_agent.cli.output import JsonOption, LanguageOption, LlmOption, ProfileOption, emit
from robot_agent.cli.people import warn
from robot_agent.errors import ModelUnavailableError

if TYPE_CHECKING:
    from robot_agent.profile import Profile

OPTIONAL_PARTS = ("faces", "voices")

app = typer.Typer(no_args_is_help=True)


@app.command()
def fetch(
    profile: ProfileOption = "default",
    language: LanguageOption = None,
    llm: LlmOption = "embedded",
    sight: Annotated[
        bool, typer.Option("--sight", help="Also the model that answers questions about pictures: 1 GB.")
    ] = False,
    as_json: JsonOption = False,
) -> None:
    """Fetch, convert and check every model. After this, nothing needs a network."""
    from robot_agent.models.integrity import recheck_on_next_use
    from robot_agent.profile import load_profile
    from robot_agent.sight.embedded import EmbeddedSight

    settings, is_embedded = load_profile(profile, language), llm.strip().lower() == "embedded"
    parts = model_parts(settings, llm)
    if sight:
        parts["sight"] = lambda: EmbeddedSight(settings.vision)
    recheck_on_next_use()
    if is_embedded:
        _move_up_to_best(settings.language.model)
    for part, prepare in parts.items():
        status = "not needed" if part == "language" and not is_embedded else "ready"
        try:
            prepare()
        except ModelUnavailableError as error:
            if part not in OPTIONAL_PARTS:
                raise
            status = "unavailable"
            warn(f"{part} will not be recognised: {error}")
        emit(as_json, {"part": part, "status": status}, f"{part}: {status}")


def _move_up_to_best(model: str) -> None:
    from robot_agent.models.gguf_source import best_model, gguf_file, model_in_use

    if (in_use := model_in_use(model)) != best_model(model):
        try:
            gguf_file(best_model(model))
        except ModelUnavailableError as error:
            warn(f"{in_use} stays in use: {error}")


def model_parts(settings: "Profile", llm: str) -> dict[str, Callable[[], object]]:
    """For each part of the robot, what loads its models."""
    from robot_agent import assembly
    from robot_agent.hearing import listener
    from robot_agent.hearing.voiceprint import SpeakerEncoder
    from robot_agent.language.choice import open_model
    from robot_agent.locales.endings import chance_finished_in
    from robot_agent.speech import voice
    from robot_agent.vision.detector import Detector
    from robot_agent.vision.faces import Faces

    def hearing() -> None:
        listener.fetch_models(settings.hearing)
        chance_finished_in(settings.hearing.language)

    return {
        "language": lambda: open_model(llm, settings.language, seed=0),
        "text": lambda: assembly.load_text_models(settings),
        "hearing": hearing,
        "speech": lambda: voice.fetch_models(settings.speech),
        "vision": lambda: Detector(settings.vision),
        "faces": lambda: Faces(settings.vision),
        "voices": lambda: SpeakerEncoder(settings.hearing),
    }
