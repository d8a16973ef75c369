"""Accuracy on requests that people wrote and on household talk, and the time taken. A sentence embedding is the peer.

Both sets are split by a hash. `--errors` lists the errors in the open halves. The sealed halves are only ever counted,
so they estimate accuracy on words that nobody has seen.
"""

import json
import statistics
import sys
import time
import zlib
from collections import defaultdict
from pathlib import Path

from bench._utterances import NOW, fault, household_understanding, utterances
from robot_agent.assembly import build_understanding
from robot_agent.dialogue.request import main_request
from robot_agent.home.layout import load_home
from robot_agent.models.embedder import Embedder
from robot_agent.profile import load_profile

REQUESTS = Path(__file__).resolve().parents[2] / "shared" / "data" / "requests" / "requests.jsonl"
NO_ACTION = ("other", "ask", "chat")


def half_of(text: str) -> str:
    return "sealed" if zlib.crc32(text.encode()) % 2 else "open"


def is_right(label: str, act: str) -> bool:
    return act in NO_ACTION if label == "other" else act == label


def report(name: str, results: list[tuple[str, str]]) -> None:
    marks = defaultdict(list)
    for label, act in results:
        marks[label].append(is_right(label, act))
    mean = statistics.mean(statistics.mean(each) for each in marks.values())
    print(
        f"{name}: mean accuracy over {len(marks)} acts {mean:.1%} (target {90 if name == 'sealed' else 92}%), "
        f"no action on {statistics.mean(marks['other']):.1%} of out-of-scope requests (target 95%)"
    )
    print("  " + ", ".join(f"{label} {sum(each)}/{len(each)}" for label, each in sorted(marks.items())))


def measure_requests(list_errors: bool) -> None:
    rows = [json.loads(line) for line in REQUESTS.read_text().splitlines()]
    understanding, peer = build_understanding(load_profile(), load_home("cottage")), Embedder()
    results, own_ms, peer_ms, cries = defaultdict(list), [], [], 0
    for row in rows:
        started = time.process_time()
        cries += understanding.is_cry_for_help(row["text"])
        act = main_request(understanding.requests(row["text"], NOW)).act
        understood = time.process_time()
        peer.embed(row["text"])
        own_ms.append((understood - started) * 1000)
        peer_ms.append((time.process_time() - understood) * 1000)
        for name in ("all", half_of(row["text"])):
            results[name].append((row["act"], act))
        if list_errors and half_of(row["text"]) == "open" and not is_right(row["act"], act):
            print(f"  {row['act']} taken as {act}: {row['text']}")
    for name in ("all", "open", "sealed"):
        report(name, results[name])
    print(f"{cries} of {len(rows):,} taken for a call for help")
    median_ms, slow_ms = statistics.median(own_ms), statistics.quantiles(own_ms, n=20)[-1]
    print(
        f"median {median_ms:.1f} ms of CPU ({median_ms / statistics.median(peer_ms):.1f} sentence embeddings), "
        f"95th percentile {slow_ms:.1f} ms"
    )


def measure_household_talk(list_errors: bool) -> None:
    """Each line counts twice: as written, and with no punctuation or capitals."""
    understanding = household_understanding()
    marks: dict[str, dict[str, list[bool]]] = {"open": defaultdict(list), "sealed": defaultdict(list)}
    for written in utterances():
        half = half_of(written.text)
        for said in (written, written.unpunctuated()):
            found = fault(understanding, said)
            marks[half]["wholly right"].append(found is None)
            if said.intents == ("help",):
                marks[half]["cries heard"].append(found is None)
                marks[half]["cries heard or asked about"].append(understanding.may_be_cry_for_help(said.text))
            else:
                marks[half]["false alarms"].append(found == "false alarm")
                if said.private:
                    marks[half]["confidences kept"].append(found != "confidence missed")
                else:
                    marks[half]["needless confidences"].append(found == "needless confidence")
            if list_errors and found and half == "open":
                print(f"  {' + '.join(said.intents)}: {found}: {said.text}")
    for half, counts in marks.items():
        print(
            f"household talk, {half}: " + ", ".join(f"{key} {sum(of)}/{len(of)}" for key, of in sorted(counts.items()))
        )


if __name__ == "__main__":
    measure_requests("--errors" in sys.argv)
    measure_household_talk("--errors" in sys.argv)
