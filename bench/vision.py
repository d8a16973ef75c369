"""Precision, recall and speed of both people detectors on the test photos. DETR is the peer for speed."""

import json
import os
import statistics
import time
from dataclasses import dataclass
from pathlib import Path

from robot_agent.vision.detector import Box, PeopleDetector, overlap
from robot_agent.vision.images import read_image
from robot_agent.vision.settings import VisionSettings

SHARED = Path(__file__).resolve().parents[2] / "shared"
MIN_OVERLAP = 0.5
NEAR_SHARE_OF_HEIGHT = 0.25


@dataclass
class Tally:
    found: int = 0
    missed: int = 0
    false: int = 0

    @property
    def precision(self) -> float:
        return self.found / (self.found + self.false)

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


def main() -> None:
    os.environ.setdefault("ROBOT_AGENT_MODELS", str(SHARED / "models"))
    photos = SHARED / "data" / "photos"
    labels = json.loads((photos / "labels.json").read_text())
    peer_ms = None
    for kind in ("detr", "yolox"):
        detector, tally, alarms, times_ms = PeopleDetector(VisionSettings(detector=kind)), Tally(), 0, []
        for label in labels:
            rgb = read_image(photos / label["file"])
            started = time.process_time()
            boxes = [person.box for person in detector.detect(rgb)]
            times_ms.append((time.process_time() - started) * 1000)
            tally.add(boxes, label)
            alarms += bool(boxes and not label["persons"])
        median_ms = statistics.median(times_ms)
        peer_ms = peer_ms or median_ms
        print(
            f"{kind}: precision {tally.precision:.2f} (target 0.80), recall {tally.recall:.2f} (target 0.75), "
            f"{alarms} alarms in photos of nobody, {median_ms:.0f} ms of CPU ({median_ms / peer_ms:.2f} of DETR's)"
        )


if __name__ == "__main__":
    main()
