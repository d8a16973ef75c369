"""Checks what is offered for an enrolment, so that one name never comes to stand for two people."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from robot_agent.errors import InputError
from robot_agent.hearing.audio import RATE_HZ, Samples
from robot_agent.hearing.recordings import check_recording, recorded_speech
from robot_agent.hearing.voiceprint import SpeakerEncoder
from robot_agent.people.enrolment import Enrolment, Trait, gallery_of
from robot_agent.people.identity import FACE_LIMITS, MIN_SPEECH_TO_NAME_S, Embedding, Limits, centre, voice_limits
from robot_agent.vision.boxes import area
from robot_agent.vision.faces import MIN_FACE_PX, Faces
from robot_agent.vision.images import is_picture

MAX_SAMPLES = 100
_MAX_SPEECH_S = 60
# A face this much smaller than the largest, by area, is a passer-by's.
_BACKGROUND_SHARE = 0.25
# One person's samples may differ a good deal, and only a plain mistake is refused.
_ALLOWANCE = 1.15


@dataclass(frozen=True)
class Sample:
    """`origin` names it in messages."""

    origin: str
    trait: Trait
    encoder: str
    embedding: Embedding
    limits: Limits


def trait_in(path: Path) -> Trait:
    """Whether the file is a photo or a recording, by its content."""
    if path.is_file() and is_picture(path):
        return "face"
    try:
        check_recording(path)
    except InputError as error:
        raise InputError(str(error).replace("give a WAV", "give a JPEG, PNG, WebP or HEIC photo, or a WAV")) from None
    return "voice"


def face_sample(faces: Faces, rgb: NDArray[np.uint8], origin: str) -> Sample:
    found = sorted(faces.find(rgb), key=lambda face: -area(face.box))
    if len(found) > 1 and area(found[1].box) > _BACKGROUND_SHARE * area(found[0].box):
        raise InputError(f"{origin}: shows {len(found)} faces; give a picture of this person alone")
    if not found or not found[0].is_clear:
        raise InputError(f"{origin}: shows no clear face; it must be upright, from the front and {MIN_FACE_PX} px high")
    return Sample(origin, "face", faces.kind, faces.embed(rgb, found[0]), FACE_LIMITS[faces.kind])


def voice_sample(encoder: SpeakerEncoder, speech: Samples, origin: str) -> Sample:
    voice = encoder.embed(speech)
    if not voice or voice.speech_s < MIN_SPEECH_TO_NAME_S:
        raise InputError(f"{origin}: holds under {MIN_SPEECH_TO_NAME_S:.0f} s of speech; record a whole sentence")
    return Sample(origin, "voice", encoder.kind, voice.embedding, voice_limits(voice.speech_s, voice.snr_db))


def speech_in(path: Path) -> Samples:
    """The recording without its silences, up to about a minute."""
    speech = np.zeros(0, np.float32)
    for stretch in recorded_speech(path):
        if len(speech := np.concatenate([speech, stretch])) >= _MAX_SPEECH_S * RATE_HZ:
            break
    return speech


def check_samples(name: str, samples: Sequence[Sample], enrolled: Sequence[Enrolment]) -> None:
    """Refuse a sample that is plainly unlike the person's others."""
    distances = []
    for sample in samples:
        others = [each.embedding for each in samples if each is not sample and each.encoder == sample.encoder]
        for earlier in enrolled:
            if (earlier.name, earlier.encoder) == (name, sample.encoder):
                others += list(np.array(earlier.embeddings, np.float32))
        if others:
            distances.append(
                (float(np.linalg.norm(sample.embedding - centre(others))) / sample.limits.different, sample)
            )
    distance, odd = max(distances, key=lambda pair: pair[0], default=(0.0, samples[0]))
    if distance > _ALLOWANCE:
        raise InputError(
            f"{odd.origin}: unlike the other samples of {name}'s {odd.trait}; "
            "leave it out, or remove the person and enrol them afresh"
        )


def doubles_of(name: str, samples: Sequence[Sample], enrolled: Sequence[Enrolment]) -> set[tuple[str, Trait]]:
    """The other people whom these samples would be taken for."""
    others = [each for each in enrolled if each.name != name]
    matches = ((gallery_of(others, each.encoder).match(each.embedding, each.limits), each.trait) for each in samples)
    return {(match.name, trait) for match, trait in matches if match.name}
