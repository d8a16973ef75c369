"""The `people` commands."""

import sys
from contextlib import closing
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from robot_agent.cli.output import JsonOption, ProfileOption, emit, printable
from robot_agent.errors import InputError, ModelUnavailableError

if TYPE_CHECKING:
    from robot_agent.people.enrolment import Enrolment, Roster
    from robot_agent.people.enrolment_samples import Sample
    from robot_agent.profile import Profile

app = typer.Typer(no_args_is_help=True)

MemoryOption = Annotated[Path, typer.Option(metavar="DB", help="The memory file.")]
NameArgument = Annotated[str, typer.Argument(metavar="NAME", help="The person's name, as the home spells it.")]


@app.command()
def enrol(
    name: NameArgument,
    memory: MemoryOption,
    files: Annotated[
        list[Path] | None,
        typer.Argument(metavar="FILE...", help="Photos of the face, recordings of the voice, or both."),
    ] = None,
    camera: Annotated[str | None, typer.Option(metavar="TOPIC", help="Take the face from this ROS topic.")] = None,
    microphone: Annotated[
        str | None, typer.Option(metavar="DEVICE", help="Take the voice live: auto, or part of a device's name.")
    ] = None,
    consent: Annotated[bool, typer.Option("--consent", help="The person has agreed, so do not ask.")] = False,
    profile: ProfileOption = "default",
    as_json: JsonOption = False,
) -> None:
    """Learn a person's face or voice, with their consent. No picture or recording is kept."""
    from robot_agent.locales.streams import open_stream
    from robot_agent.people import enrolment, enrolment_samples
    from robot_agent.profile import load_profile
    from robot_agent.store.database import Store

    name, settings, files = enrolment.checked_name(name), load_profile(profile), files or []
    if not (files or camera or microphone):
        raise InputError("nothing to enrol; give photos or recordings, --camera or --microphone")
    if len(files) > enrolment_samples.MAX_SAMPLES:
        raise InputError(f"{len(files)} files are over the limit of {enrolment_samples.MAX_SAMPLES}; three will do")
    traits = {path: enrolment_samples.trait_in(path) for path in files}
    enrolled = enrolment.read_enrolments(memory) if memory.exists() and memory.stat().st_size else []
    name = enrolment.spelling_of(name, enrolled)
    if not consent:
        _ask_consent(name, is_live=bool(camera or microphone))
    photos, recordings = ([path for path in traits if traits[path] == trait] for trait in ("face", "voice"))
    samples = _gather(name, settings, photos, camera, recordings, microphone)
    enrolment_samples.check_samples(name, samples, enrolled)
    with closing(Store(memory, create=True)) as store:
        stream = open_stream(store, None if store.meta("embedder") else settings.locale)
        with store.transaction():
            for trait, encoder in sorted({(sample.trait, sample.encoder) for sample in samples}):
                embeddings = [sample.embedding for sample in samples if sample.trait == trait]
                enrolment.enrol(stream, name, trait, encoder, embeddings, datetime.now().astimezone())
        _show(name, enrolment.enrolments(store), as_json)
    for double, trait in sorted(enrolment_samples.doubles_of(name, samples, enrolled)):
        warn(f"{name}'s {trait} is very like {double}'s, so it may name neither of them")
    _tell(f"The robot treats {name} as a guest unless the home's `residents` lists that name.")


@app.command("list")
def list_people(memory: MemoryOption, as_json: JsonOption = False) -> None:
    """Show who is enrolled."""
    from robot_agent.people.enrolment import read_enrolments

    enrolled = read_enrolments(memory)
    for name in dict.fromkeys(each.name for each in enrolled):
        _show(name, enrolled, as_json)
    if not enrolled:
        _tell("Nobody is enrolled.")


@app.command()
def remove(name: NameArgument, memory: MemoryOption, as_json: JsonOption = False) -> None:
    """Erase a person's face and voice. What the robot remembers of them stays."""
    from robot_agent.config import unknown
    from robot_agent.locales.streams import open_stream
    from robot_agent.people import enrolment
    from robot_agent.store.database import Store

    with closing(Store(memory, create=False)) as store:
        enrolled = enrolment.enrolments(store)
        name = enrolment.spelling_of(enrolment.checked_name(name), enrolled)
        if name not in (names := {each.name for each in enrolled}):
            raise InputError(f"{memory}: {unknown('person', name, names) if names else 'nobody is enrolled'}")
        enrolment.remove(open_stream(store), name)
    emit(as_json, {"name": name, "removed": True}, f"{name}: face and voice erased")


def roster_in(memory: Path | None) -> "Roster":
    """Who is enrolled, for commands that only read. A file that cannot be read is refused at once."""
    from robot_agent.people.enrolment import Roster, read_enrolments

    if memory:
        read_enrolments(memory)
    return Roster(memory, warn)


def warn(problem: str) -> None:
    _tell(f"warning: {problem}")


def _tell(message: str) -> None:
    print(printable(message), file=sys.stderr, flush=True)


def _show(name: str, enrolled: "list[Enrolment]", as_json: bool) -> None:
    faces, voices = (
        sum(len(each.embeddings) for each in enrolled if (each.name, each.trait) == (name, trait))
        for trait in ("face", "voice")
    )
    emit(as_json, {"name": name, "faces": faces, "voices": voices}, f"{name}: {faces} face and {voices} voice samples")


def _ask_consent(name: str, is_live: bool) -> None:
    """Whoever hands over files in a script answers for consent. Nobody is filmed or recorded unasked."""
    if sys.stdin and sys.stdin.isatty():
        _tell(f"The robot will keep numbers that recognise {name}, until `robot-agent people remove` erases them.")
        if not typer.confirm(f"Does {name} agree?", err=True):
            raise InputError(f"{name} has not agreed, so nothing was enrolled")
    elif is_live:
        raise InputError(f"there is no terminal to ask for consent; ask {name}, then add --consent")


def _gather(
    name: str,
    settings: "Profile",
    photos: list[Path],
    camera: str | None,
    recordings: list[Path],
    microphone: str | None,
) -> "list[Sample]":
    """A trait whose model cannot be had is left out, as long as the other is there."""
    from robot_agent.hearing.voiceprint import SpeakerEncoder
    from robot_agent.nodes import enrolling
    from robot_agent.people.enrolment_samples import face_sample, speech_in, voice_sample
    from robot_agent.vision.faces import Faces
    from robot_agent.vision.images import read_image

    samples: list[Sample] = []
    problems = []
    if photos or camera:
        try:
            faces = Faces(settings.vision)
            samples += [face_sample(faces, read_image(path), str(path)) for path in photos]
            samples += enrolling.film(faces, camera, lambda ask: _tell(f"{name}, {ask}")) if camera else []
        except ModelUnavailableError as error:
            problems.append(f"faces cannot be enrolled: {error}")
    if recordings or microphone:
        try:
            encoder = SpeakerEncoder(settings.hearing)
            samples += [voice_sample(encoder, speech_in(path), str(path)) for path in recordings]
            if microphone:
                channel = settings.hearing.channel
                samples += enrolling.record(encoder, microphone, channel, lambda ask: _tell(f"{name}, {ask}"))
        except ModelUnavailableError as error:
            problems.append(f"voices cannot be enrolled: {error}")
    if not samples:
        raise ModelUnavailableError(problems[0])
    for problem in problems:
        warn(problem)
    return samples
