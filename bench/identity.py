"""Members named and strangers refused, by face and by voice, in homes of each size with three samples a person.

The peer takes the nearest person within the distance that is usual for each encoder.
"""

import os
import random
import statistics
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from pathlib import Path

import numpy as np

from robot_agent.errors import InputError
from robot_agent.hearing.audio import RATE_HZ, Samples
from robot_agent.hearing.voiceprint import SpeakerEncoder
from robot_agent.models.runtime import RuntimeSettings
from robot_agent.people.enrolment_samples import Sample, check_samples, face_sample, speech_in, voice_sample
from robot_agent.people.identity import Gallery, Limits
from robot_agent.simulation.acoustics import noise_from
from robot_agent.vision.detector import Detector
from robot_agent.vision.faces import Faces, faces_of
from robot_agent.vision.images import read_image
from robot_agent.vision.settings import VisionSettings

SHARED = Path(__file__).resolve().parents[2] / "shared"
HOMES, ENROLLED = 100, 3
# dlib's documented 0.6, and a cosine of 0.75.
PEER = {"face": Limits(0.6, 0.6, 0), "voice": Limits(0.707, 0.707, 0)}
SHORT_S, MARGIN_S = 2.0, 0.4

# Each person's samples, in one order. None is one in which nothing could be recognised.
People = dict[str, list[Sample | None]]


def sampled(paths: Iterable[Path], person: Callable[[Path], str], take: Callable[[Path], Sample | None]) -> People:
    people: People = defaultdict(list)
    for path in sorted(paths):
        try:
            people[person(path)].append(take(path))
        except InputError:
            people[person(path)].append(None)
    return people


def judge(label: str, enrolling: People, meeting: People, size: int) -> None:
    draw, count = random.Random(0), Counter[str]()
    for _ in range(HOMES):
        chosen = {
            name: draw.sample([index for index, each in enumerate(enrolling[name]) if each], ENROLLED)
            for name in draw.sample(sorted(enrolling), size)
        }
        given = {name: [enrolling[name][index] for index in indexes] for name, indexes in chosen.items()}
        for name, samples in given.items():
            check_samples(name, samples, [])
        gallery = Gallery({name: [each.embedding for each in samples] for name, samples in given.items()})
        for name, samples in meeting.items():
            for sample in (each for index, each in enumerate(samples) if index not in chosen.get(name, ())):
                count["members" if name in chosen else "strangers"] += 1
                for who, limits in {"we": sample.limits, "peer": PEER[sample.trait]}.items() if sample else ():
                    if answer := gallery.match(sample.embedding, limits).name:
                        count[f"{who} {'right' if answer == name else 'wrong'}"] += 1
    results = (
        f"{count[f'{who} right'] / count['members']:.1%} of members named, {count[f'{who} wrong']} wrong names"
        for who in ("we", "peer")
    )
    print(f"{label}, {size} enrolled, {count['strangers']:,} strangers: {'; the peer: '.join(results)}", flush=True)


def by_face() -> None:
    faces, detector, times_ms = Faces(VisionSettings()), Detector(VisionSettings()), []
    paths = list(SHARED.glob("data/faces/*/*.png"))

    def take(path: Path) -> Sample:
        rgb, began_s = read_image(path), time.process_time()
        sample = face_sample(faces, rgb, path.name)
        times_ms.append((time.process_time() - began_s) * 1000)
        return sample

    def is_found(path: Path) -> bool:
        rgb = read_image(path)
        return any(faces_of([person.box for person in detector.detect(rgb).people], faces.find(rgb)))

    samples = {path: take(path) for path in paths}
    enrolling = sampled(paths, lambda path: path.parent.name, samples.get)
    meeting = sampled(paths, lambda path: path.parent.name, lambda path: samples[path] if is_found(path) else None)
    for size in (1, 2, 10):
        judge("faces", enrolling, meeting, size)
    print(f"a face takes {statistics.median(times_ms):.0f} ms of CPU")


def by_voice() -> None:
    encoder, noise = SpeakerEncoder(RuntimeSettings()), noise_from(None, snr_db=15)
    speech = {path: speech_in(path) for path in SHARED.glob("data/speech/[0-9]*.flac")}

    def heard(change: Callable[[Samples], Samples]) -> People:
        return sampled(
            speech, lambda path: path.name.split("-")[0], lambda path: voice_sample(encoder, change(speech[path]), "")
        )

    draw = np.random.default_rng(0)
    quiet, noisy = heard(np.copy), heard(lambda samples: samples + noise.beneath(samples, len(samples), draw))
    began_s = time.process_time()
    short = heard(lambda samples: samples[: int((MARGIN_S + SHORT_S) * RATE_HZ)])
    short_ms = (time.process_time() - began_s) * 1000 / len(speech)
    for size in (1, 2, 3):
        judge("voices", quiet, quiet, size)
    judge(f"voices, the first {SHORT_S:.0f} s", quiet, short, 2)
    judge(f"voices, heard at {noise.snr_db} dB above noise", quiet, noisy, 2)
    judge("voices, also enrolled in that noise", noisy, noisy, 2)
    print(f"{SHORT_S:.0f} s of a voice take {short_ms:.0f} ms of CPU")


def main() -> None:
    os.environ.setdefault("ROBOT_AGENT_MODELS", str(SHARED / "models"))
    print(f"The targets are 90% of members named, and no wrong name. Each line is {HOMES} homes drawn at random.")
    by_face()
    by_voice()


if __name__ == "__main__":
    main()
