"""People, postures and things by both detectors, and questions about photos. DETR is the peer for speed."""

import json
import os
import statistics
import time
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from robot_agent.cli.see import asker
from robot_agent.locales.en.wording.sentences import split_sentences
from robot_agent.memory.words import has_any
from robot_agent.vision.boxes import Box, overlap
from robot_agent.vision.detector import Detector, Scene
from robot_agent.vision.images import read_image
from robot_agent.vision.settings import VisionSettings

SHARED = Path(__file__).resolve().parents[2] / "shared"
PHOTOS, POSTURES = SHARED / "data" / "photos", SHARED / "data" / "postures"
MIN_OVERLAP = 0.5
LARGE_SHARE = 0.01
TIMED_EVERY = 6
NEAR_SHARE_OF_HEIGHT = 0.25


@dataclass
class Tally:
    found: int = 0
    missed: int = 0
    false: int = 0
    small: int = 0  # found, though too small to have been missed

    @property
    def precision(self) -> float:
        return (self.found + self.small) / (self.found + self.small + self.false)

    @property
    def recall(self) -> float:
        return self.found / (self.found + self.missed)

    def add(self, boxes: list[Box], label: dict) -> None:
        """Match boxes, best first, to labelled people. Far people, crowds and unmatched far boxes count neither way."""

        def is_near(box: Box) -> bool:
            return box[3] - box[1] >= NEAR_SHARE_OF_HEIGHT * label["height"]

        unmatched = []
        for person in label["persons"]:
            left, top, width, height = person["bbox_xywh"]
            box = (left, top, left + width, top + height)
            unmatched.append((box, is_near(box) and not person["iscrowd"]))
        for box in boxes:
            best = max(unmatched, key=lambda person: overlap(box, person[0]), default=None)
            if best and overlap(box, best[0]) >= MIN_OVERLAP:
                unmatched.remove(best)
                self.found += best[1]
            else:
                self.false += is_near(box)
        self.missed += sum(counts for _, counts in unmatched)


def count_things(tally: Tally, found: set[str], label: dict) -> None:
    """By photo and kind. A small thing that is not found does not count as missed."""
    true = {thing["label"] for thing in label["things"]}
    least_px = LARGE_SHARE * label["width"] * label["height"]
    large = {thing["label"] for thing in label["things"] if thing["bbox_xywh"][2] * thing["bbox_xywh"][3] >= least_px}
    tally.found += len(found & large)
    tally.missed += len(large - found)
    tally.small += len(found & true - large)
    tally.false += len(found - true)


def as_another_camera_might(rgb: np.ndarray) -> list[np.ndarray]:
    """Mirrored, dim, coarse, and aimed a little to each side."""
    tenth_px = rgb.shape[1] // 10
    return [rgb[:, ::-1], (rgb * 0.6).astype(np.uint8), rgb[::2, ::2], rgb[:, tenth_px:], rgb[:, :-tenth_px]]


def _has_floor(scene: Scene) -> bool:
    return any(person.posture == "floor" for person in scene.people)


def _on_photos(detector: Detector, labels: list[dict]) -> None:
    people, things, alarms, floors = Tally(), Tally(), 0, 0
    for label in labels:
        scene = detector.detect(read_image(PHOTOS / label["file"]), thorough=True)
        people.add([person.box for person in scene.people], label)
        count_things(things, {thing.label for thing in scene.things}, label)
        alarms += bool(scene.people and not label["persons"])
        floors += _has_floor(scene)
    print(f"  people: precision {people.precision:.2f} (0.80), recall {people.recall:.2f} (0.75), {alarms} alarms")
    print(f"  things: precision {things.precision:.2f} (0.80), recall of the large {things.recall:.2f} (0.50)")
    print(f"  photos taken for someone on the floor: {floors} of {len(labels)} (2%)")


def _on_postures(detector: Detector) -> None:
    frames = [(file.name.startswith("floor"), read_image(file)) for file in sorted(POSTURES.glob("*.jpg"))]
    altered = [(is_floor, each) for is_floor, rgb in frames for each in as_another_camera_might(rgb)]
    for name, pictures in (("frames", frames), ("altered frames", altered)):
        taken = Counter((is_floor, _has_floor(detector.detect(rgb, thorough=True))) for is_floor, rgb in pictures)
        print(
            f"  {name}: on the floor {taken[True, True]} of {taken[True, True] + taken[True, False]} (85%); "
            f"others taken for it {taken[False, True]} of {taken[False, True] + taken[False, False]}"
        )


def _median_ms(detector: Detector, labels: list[dict], *, thorough: bool) -> float:
    times_ms = []
    for label in labels[::TIMED_EVERY]:
        rgb, started = read_image(PHOTOS / label["file"]), time.process_time()
        detector.detect(rgb, thorough=thorough)
        times_ms.append((time.process_time() - started) * 1000)
    return statistics.median(times_ms)


def _on_questions() -> None:
    verdicts, times_s = Counter[str](), []
    for line in Path(__file__).with_name("sight_questions.txt").read_text().splitlines()[1:]:
        number, question, right = line.split(" | ")
        rgb, started = read_image(PHOTOS / f"{int(number):012}.jpg"), time.monotonic()
        reply = asker(question, VisionSettings())(rgb)
        times_s.append(time.monotonic() - started)
        answer = "".join(split_sentences(reply["answer"])[:-1])
        is_right = has_any(answer, "no") if right == "-" else has_any(answer, *right.split(", "))
        verdict = "declined" if reply["declined"] else "right" if is_right else "wrong"
        verdicts[f"{'unanswerable, ' * (right == '-')}{verdict}"] += 1
        if verdict == "wrong":
            print(f"  wrong: {question} {answer}")
    print(f"questions: {dict(verdicts)}; median {statistics.median(times_s):.1f} s, with loading")


def main() -> None:
    os.environ.setdefault("ROBOT_AGENT_MODELS", str(SHARED / "models"))
    labels, peer_ms = json.loads((PHOTOS / "labels.json").read_text()), None
    for kind in ("detr", "yolox"):
        detector = Detector(VisionSettings(detector=kind))
        quick_ms, whole_ms = (_median_ms(detector, labels, thorough=each) for each in (False, True))
        peer_ms = peer_ms or quick_ms
        print(f"{kind}: {quick_ms:.0f} ms of CPU ({quick_ms / peer_ms:.2f} of DETR's), {whole_ms:.0f} thorough")
        _on_photos(detector, labels)
        _on_postures(detector)
    _on_questions()


if __name__ == "__main__":
    main()
