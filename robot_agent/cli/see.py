"""The `see` command."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from robot_agent.cli.output import JsonOption, ProfileOption, emit
from robot_agent.cli.people import roster_in
from robot_agent.errors import InputError, ModelUnavailableError
from robot_agent.locales import DEFAULT

if TYPE_CHECKING:
    from robot_agent.vision.candidates import Detection
    from robot_agent.vision.settings import VisionSettings

_MOST_QUESTION_CHARS = 500
_POSTURES = {"floor": ", on the floor", "bed": ", lying on a bed or sofa"}

app = typer.Typer()


@app.command()
def see(
    files: Annotated[list[str], typer.Argument(metavar="FILE...", help="JPEG, PNG, WebP or HEIC images.")],
    memory: Annotated[Path | None, typer.Option(metavar="DB", help="Name those enrolled in this memory file.")] = None,
    ask: Annotated[str | None, typer.Option(metavar="QUESTION", help="Answer this about each picture.")] = None,
    profile: ProfileOption = "default",
    as_json: JsonOption = False,
) -> None:
    """Find the people and household things in photos, or answer a question about them."""
    from robot_agent.people.identity_faces import FaceNamer
    from robot_agent.profile import load_profile
    from robot_agent.vision.detector import Detector
    from robot_agent.vision.images import read_image

    whole = load_profile(profile)
    settings = whole.vision
    answer = asker(ask, settings, whole.locale) if ask is not None else None
    namer = FaceNamer(roster_in(memory), settings)
    detector = None
    for file in files:
        rgb = read_image(Path(file))
        # Loaded only now, so that a mistyped name is not reported after a download.
        detector = detector or Detector(settings)
        scene = detector.detect(rgb, thorough=True)
        names = [match and match.name for match in namer.match(rgb, [person.box for person in scene.people])]
        people = [
            _placed(person) | {"name": name, "posture": person.posture}
            for person, name in zip(scene.people, names, strict=True)
        ]
        things = [{"label": thing.label} | _placed(thing) for thing in scene.things]
        found = {"file": file, "people": people, "things": things} | (answer(rgb) if answer else {})
        emit(as_json, found, _readable(found))


def asker(question: str, settings: "VisionSettings", code: str = DEFAULT) -> Callable[[Any], dict[str, Any]]:
    """What gives a picture's `answer` and `declined`, as the robot would say them."""
    from robot_agent.language.model import ModelError
    from robot_agent.locales import catalogue
    from robot_agent.mind.conversation.looks import account_of_sight, look_for
    from robot_agent.models.embedder import shared_embedder
    from robot_agent.sight.choice import answer_from

    if not 0 < len(question.strip()) <= _MOST_QUESTION_CHARS:
        raise InputError(f"--ask: give a question of at most {_MOST_QUESTION_CHARS} characters")
    language = catalogue.language(code)
    look = look_for(0, " ".join(question.split()), language)

    def answer(rgb: Any) -> dict[str, Any]:
        try:
            text = answer_from(rgb, look.wordings, settings, look.instruction)
        except ModelError as error:
            raise ModelUnavailableError(f"vision.sight: {error}") from None
        account = account_of_sight(question, text, language, shared_embedder(language.tongue.lexicon.embedding_model))
        return {"answer": language.say(account.key, **account.values), "declined": account.declined}

    return answer


def _placed(found: "Detection") -> dict[str, Any]:
    return {"box": [round(edge, 1) for edge in found.box], "score": round(found.score, 3)}


def _readable(found: dict[str, Any]) -> str:
    people = found["people"]
    count = {0: "nobody", 1: "1 person"}.get(len(people), f"{len(people)} people")
    named = [((each["name"] or "unknown") + _POSTURES.get(each["posture"], ""), each) for each in people]
    named += [(each["label"], each) for each in found["things"]]
    details = [f"  {name}: box {each['box']}, score {each['score']}" for name, each in named]
    return "\n".join([f"{found['file']}: {count}", *details, *([f"  {found['answer']}"] if "answer" in found else [])])
