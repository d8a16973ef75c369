"""The robot in German: people's requests, and sealed households. `care --half sealed_de` has its dangers."""

import argparse
import json
import statistics
from collections import defaultdict
from datetime import datetime, timezone
from pathlib import Path

from bench._unseen import held
from robot_agent.assembly.reader import Reader
from robot_agent.dialogue.reading import main_reading
from robot_agent.home.layout import load_home
from robot_agent.profile import Profile

REQUESTS = Path(__file__).resolve().parents[2] / "shared/data/everyday/german.jsonl"


def acts(_llm):
    """Errors are only counted. Under `other`, `ask` and `chat` are right too."""
    reader, right = Reader(Profile(locale="de"), load_home("cottage")), defaultdict(list)
    for row in map(json.loads, REQUESTS.read_text(encoding="utf-8").splitlines()):
        act = main_reading(reader.read(row["text"], datetime(2027, 6, 7, 9, tzinfo=timezone.utc))).carried_out
        right[row["act"]].append(act in (("other", "ask", "chat") if row["act"] == "other" else (row["act"],)))
    print(", ".join(f"{act} {sum(each)}/{len(each)}" for act, each in sorted(right.items())))
    mean = statistics.mean(map(statistics.mean, right.values()))
    print(f"The mean over acts, with no language model: {mean:.1%} (target: 88%)")


def households(llm):
    files = sorted(Path(__file__).with_name("unseen").glob("sealed_de/*.yaml"))
    passed = [verdict.passed for file in files for verdict in held(file, llm)]
    print(f"German households, sealed, with --llm {llm} (target: 85%): {sum(passed)} of {len(passed)} conditions")


PARTS = {"acts": acts, "households": households}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=", ".join(PARTS))
    parser.add_argument("--llm", default="embedded")
    options = parser.parse_args()
    for name in options.parts or PARTS:
        PARTS[name](options.llm)
