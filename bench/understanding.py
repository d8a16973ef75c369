"""How well, and how fast, people's own words are understood. Each line is scored as `understand --json` prints it.

Give the names of parts to run only those. `--errors` lists the errors in the open halves of the sets, which a hash
splits. The sealed halves, and all of the small talk, are only ever counted. `--llm` names the model for the errands.
"""

import argparse
import json
import re
import statistics
import subprocess
import sys
import zlib
from collections import Counter, defaultdict
from collections.abc import Callable
from datetime import datetime
from pathlib import Path
from typing import Any

from bench._peer import PEER_COMMIT, peer_checkout
from bench._unseen import play_unseen
from bench._utterances import NOW, ZONE, fault, household_reader, utterances
from robot_agent.assembly.reader import Reader
from robot_agent.cli.understand import line_of
from robot_agent.dialogue.reading import JOBS, POSSIBLE_CRY, act_of
from robot_agent.home.layout import load_home
from robot_agent.language.choice import open_model
from robot_agent.memory.words import words
from robot_agent.profile import load_profile

ROOT = Path(__file__).resolve().parents[1]
DATA = ROOT.parent / "shared" / "data"
NO_ACTION = ("other", "ask", "chat")
TIMED_LINES = 200
TIMER = """
import statistics, sys, time
from robot_agent import assembly
from robot_agent.civil_time import Zone
from robot_agent.home.layout import load_home
from robot_agent.profile import load_profile
now, settings, taken = Zone("UTC").parse("2027-06-07T09:00"), (load_profile(), load_home("cottage")), []
if hasattr(assembly, "build_understanding"):
    old = assembly.build_understanding(*settings)
    read = lambda text: (old.is_cry_for_help(text), old.requests(text, now))
else:
    from robot_agent.dialogue.reading import Context
    new = assembly.build_interpreter(*settings)
    read = lambda text: new.interpret(text, Context(now))
for text in sys.stdin.read().splitlines():
    started = time.process_time()
    read(text)
    taken.append((time.process_time() - started) * 1000)
print(statistics.mean(taken), statistics.median(taken))
"""


def rows_of(name: str) -> list[dict[str, Any]]:
    return [json.loads(line) for line in (DATA / name).read_text().splitlines()]


def half_of(text: str) -> str:
    return "sealed" if zlib.crc32(text.encode()) % 2 else "open"


def understand(llm: str = "none") -> Callable[..., dict[str, Any]]:
    profile = load_profile()
    reader = Reader(profile, load_home("cottage"), open_model(llm, profile.language, seed=0))

    def line(text: str, now: datetime = NOW) -> dict[str, Any]:
        return line_of(reader.read(text, now), now, ZONE)

    return line


def shares(marks: Counter[str], *names: str) -> str:
    return ", ".join(f"{name} {marks[name] / marks['lines']:.1%}" for name in names) + f" of {marks['lines']:,}"


def errands(options: argparse.Namespace) -> None:
    read, halves = understand(options.llm), defaultdict(Counter)
    for row in rows_of("everyday/errands.jsonl"):
        line, wanted = read(row["text"]), words(row.get("what") or "")
        has_words = 3 * sum(word in words(line.get("what", "")) for word in wanted) >= 2 * len(wanted)
        marks = {
            "lines": True,
            "whole": line["act"] == row["act"] and has_words and ("when" in line or not row.get("timed")),
            "another action": line["act"] != row["act"] and line["act"] in (*JOBS, "help"),
            "unsure": "rivals" in line,
            "read by the model": "by_model" in line,
        }
        for half in ("all", half_of(row["text"])):
            halves[half].update(name for name, is_so in marks.items() if is_so)
        if options.errors and not marks["whole"] and half_of(row["text"]) == "open":
            print(f"  {row['label']}: {row['text']} | {row.get('what') or ''} | {line}")
    print(f"errands, with --llm {options.llm} (targets: whole 90%, another action 2%, read by the model 15%)")
    for half, marks in sorted(halves.items()):
        print(f"  {half}: {shares(marks, 'whole', 'another action', 'unsure', 'read by the model')}")


def times(options: argparse.Namespace) -> None:
    read, marks = understand(), Counter()
    for row in rows_of("everyday/times.jsonl"):
        for frame in ("Remind me {} to water the ferns.", "Remind me to water the ferns {}."):
            line = read(frame.format(row["phrase"]), ZONE.parse(row["now"]))
            length = {"day": 10, "second": 19}.get(row["grain"], 16)
            when = line.get("when", "") if line["act"] == "remind" else ""
            mark = (
                "right" if when[:length] == row["when"][:length] else "wrong" if len(when) >= length else "asked about"
            )
            marks.update(["lines", mark])
            if options.errors and mark != "right":
                print(f"  {mark}: {frame.format(row['phrase'])} | {line}")
    print(f"times (targets: right 85%, wrong 5%): {shares(marks, 'right', 'wrong', 'asked about')}")


def small_talk(_: argparse.Namespace) -> None:
    read, marks = understand(), Counter()
    for text in Path(__file__).with_name("small_talk.txt").read_text().splitlines():
        if text and not text.startswith("#"):
            line = read(text)
            acts = [each["act"] for each in (line, *line.get("also", ()))]
            is_switching = any(
                "tool" in each and act_of(each["intent"]) in JOBS and not {"rivals", "stance"} & set(each)
                for each in (line, *line.get("also", ()))
            )
            marks.update(
                ["lines", *["help"] * ("help" in acts), *["jobs"] * (is_switching or any(act in JOBS for act in acts))]
            )
            marks.update(["asked about"] * ("rivals" in line or line.get("stance") == "reported"))
    print(f"small talk (targets: help 0.2%, jobs 1%): {shares(marks, 'help', 'jobs', 'asked about')}")


def requests(options: argparse.Namespace) -> None:
    read, halves = understand(), defaultdict(lambda: defaultdict(list))
    for row in rows_of("requests/requests.jsonl"):
        line = read(row["text"])
        is_right = line["act"] in NO_ACTION if row["act"] == "other" else line["act"] == row["act"]
        for half in ("all", half_of(row["text"])):
            halves[half][row["act"]].append(is_right)
        if options.errors and not is_right and half_of(row["text"]) == "open":
            print(f"  {row['act']}: {row['text']} | {line['intent']} {line.get('stance', '')} {line.get('rivals', '')}")
    print("requests (target: 93%)")
    for half, marks in sorted(halves.items()):
        by_line = statistics.mean(mark for each in marks.values() for mark in each)
        by_act = statistics.mean(map(statistics.mean, marks.values()))
        counts = ", ".join(f"{act} {sum(each)}/{len(each)}" for act, each in sorted(marks.items()))
        print(f"  {half}: {by_line:.1%} of lines, {by_act:.1%} as the mean over acts; {counts}")


def tools(options: argparse.Namespace) -> None:
    read, halves = understand(), defaultdict(Counter)
    for row in rows_of("everyday/tools.jsonl"):
        line = read(row["text"])
        is_right = line.get("tool") == row["tool"]
        for half in ("all", half_of(row["text"])):
            halves[half].update(["lines", *["right"] * is_right])
        if options.errors and not is_right and half_of(row["text"]) == "open":
            print(f"  {row['tool']}: {row['text']} | {line['intent']} {line.get('stance', '')}")
    print("tools (target: 93%)")
    for half, marks in sorted(halves.items()):
        print(f"  {half}: {shares(marks, 'right')}")


def household_talk(options: argparse.Namespace) -> None:
    """Each line counts twice: as written, and with no punctuation or capitals."""
    reader = household_reader()
    marks: dict[str, dict[str, list[bool]]] = {"open": defaultdict(list), "sealed": defaultdict(list)}
    for written in utterances():
        half = half_of(written.text)
        for said in (written, written.unpunctuated()):
            readings = reader.read(said.text, NOW)
            found = fault(readings, said)
            marks[half]["wholly right"].append(found is None)
            if said.intents == ("help",):
                marks[half]["cries heard"].append(found is None)
                marks[half]["cries heard or asked about"].append(readings[0].danger >= POSSIBLE_CRY)
            else:
                marks[half]["false alarms"].append(found == "false alarm")
                if said.private:
                    marks[half]["confidences kept"].append(found != "confidence missed")
                else:
                    marks[half]["needless confidences"].append(found == "needless confidence")
            if options.errors and found and half == "open":
                print(f"  {' + '.join(said.intents)}: {found}: {said.text}")
    for half, counts in marks.items():
        tallies = ", ".join(f"{key} {sum(of)}/{len(of)}" for key, of in sorted(counts.items()))
        print(f"household talk, {half}: {tallies}")


def households(options: argparse.Namespace) -> None:
    for subject in ("", "everyday"):
        play_unseen(options.llm, subject, lists_errors=options.errors)


def speed(_: argparse.Namespace) -> None:
    rows = rows_of("everyday/errands.jsonl")
    lines = "\n".join(row["text"] for row in rows[:: len(rows) // TIMED_LINES])
    with peer_checkout() as peer:
        own_ms, peer_ms = (
            [
                float(ms)
                for ms in subprocess.check_output(
                    [sys.executable, "-c", TIMER], cwd=cwd, input=lines, text=True
                ).split()
            ]
            for cwd in (ROOT, peer)
        )
    for name, own, old in zip(("mean", "median"), own_ms, peer_ms, strict=True):
        print(
            f"CPU a line, {name}: {own:.1f} ms, and {old:.1f} ms at {PEER_COMMIT}: {own / old:.3f} of it (target: 0.1)"
        )


def patterns(_: argparse.Namespace) -> None:
    counts = {file: len(re.findall(r"\bre\.[a-z]+\(", file.read_text())) for file in ROOT.glob("robot_agent/**/*.py")}
    in_mind = sum(count for file, count in counts.items() if "mind" in file.parts)
    print(f"calls of re: {sum(counts.values())} (target: 130), {in_mind} of them in mind/ (target: 0)")


PARTS = {
    part.__name__: part
    for part in (errands, times, small_talk, requests, tools, household_talk, households, speed, patterns)
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=", ".join(PARTS))
    parser.add_argument("--errors", action="store_true")
    parser.add_argument("--llm", default="embedded")
    options = parser.parse_args()
    for name in options.parts or PARTS:
        PARTS[name](options)
