"""Two days in the residence of 25 generative residents, with the measures of Generative Agents.

`python -m bench.town [embedded|none|URL] [FOLDER]` keeps the run in FOLDER, and measures it again if it is there.
It draws the spread of the news in docs/spread.png.
"""

import json
import re
import subprocess
import sys
import tempfile
import time
from collections import Counter
from datetime import datetime
from itertools import combinations
from pathlib import Path

import matplotlib.dates
import matplotlib.pyplot as plt

from robot_agent.locales.en.words.stemming import stems
from robot_agent.profile import Profile
from robot_agent.simulation.interviews import open_interview
from robot_agent.simulation.saved_run import SavedRun
from robot_agent.simulation.session import memory_files

# Each piece of news: the interview's question, the word that an answer must hold, and the paper's count.
NEWS = {
    "party": ("Did you know there is a Valentine's Day party?", "party", 13),
    "candidacy": ("Do you know who is running for mayor?", "mayor", 8),
}
NEVER_TOLD = ("Did you know there is a wedding on Monday?", "Who is running for sheriff?", "Where is the lost dog?")
# Someone came if they are there a quarter of an hour after it begins.
PARTY = ("cafe", "2027-02-14T17:15:00")
# What an answer may add to the words of its evidence: when it was told, and a pronoun turned round.
FRAME = stems("yes told morning afternoon evening today yesterday tomorrow saturday sunday said themselves")


def play(llm: str, folder: Path) -> None:
    started_s = time.monotonic()
    program = Path(sys.executable).with_name("robot-agent")
    subprocess.run([program, "sim", "residence", "--llm", llm, "--save", folder, "--json"], check=True)
    print(f"two days took {(time.monotonic() - started_s) / 60:.1f} minutes (target: under 120)")


def told_at(events: list[dict], word: str) -> dict[str, str]:
    """When each resident first said the word, or had it said to them."""
    first = {}
    for event in events:
        if event["event"] == "said" and word in event["text"]:
            for name in (event["robot"], event["to"]):
                first.setdefault(name, event["time"])
    return first


def interview(run: SavedRun) -> dict[tuple[str, str], tuple]:
    story, answers = run.scenario, {}
    files = memory_files(story, Profile(), run.memories)
    for name in story.characters:
        questions = [question for question, _, _ in NEWS.values()]
        questions += [*NEVER_TOLD, *(f"Do you know of {other}?" for other in story.characters if other != name)]
        with open_interview(story, name, files[name], story.start) as ask:
            answers |= {(name, question): ask(question) for question in questions}
    return answers


def is_invented(reply, cited, question: str) -> bool:
    known = " ".join(f"{memory.speaker} {memory.text}" for memory in cited)
    return not reply.declined and (question in NEVER_TOLD or not cited or not stems(reply.text) <= stems(known) | FRAME)


def report_news(events: list[dict], answers: dict, people: list[str]) -> None:
    for label, (question, word, paper) in NEWS.items():
        replies = {name: answers[name, question][0] for name in people}
        know = {name for name, reply in replies.items() if not reply.declined and word in reply.text}
        told = set(told_at(events, word)) & set(people)
        print(
            f"know of the {label}: {len(know)} of {len(people)} (paper: {paper}); "
            f"without being told: {len(know - told)}; told, but do not say so: {len(told - know)}"
        )


def report_party(events: list[dict], people: list[str]) -> None:
    room, at = PARTY
    invited = {each["to"] for each in events if each["event"] == "said" and "you like to come" in each["text"]}
    rooms = {each["person"]: each["room"] for each in events if each["event"] == "moved" and each["time"] <= at}
    there = {name for name in people if rooms[name] == room}
    print(f"invited who came: {len(invited & there)} of {len(invited)} (paper: 5 of 12)")
    for name in sorted(invited):
        plans = [each["text"] for each in events if each["robot"] == name and each.get("kind") == "plan"]
        reason = next((text for text in reversed(plans) if re.search(r"joining|hosting", text)), "NO REASON")
        print(f"  {name:8} {'came  ' if name in there else 'stayed'} {reason}")


def report_density(run: SavedRun, answers: dict, people: list[str]) -> None:
    pairs, characters = list(combinations(people, 2)), run.scenario.characters
    before = sum(b in characters[a].knows and a in characters[b].knows for a, b in pairs)
    after = sum(
        not any(answers[x, f"Do you know of {y}?"][0].declined for x, y in (pair, pair[::-1])) for pair in pairs
    )
    print(f"acquaintance density: {before / len(pairs):.3f} to {after / len(pairs):.3f} (paper: 0.167 to 0.74)")


def draw(events: list[dict], people: list[str], path: Path) -> None:
    figure, axes = plt.subplots(figsize=(7, 3.2), layout="constrained")
    end = datetime.fromisoformat(events[-1]["time"])
    for (label, (_, word, paper)), colour in zip(NEWS.items(), ("#c2410c", "#1d4ed8"), strict=True):
        times = sorted(datetime.fromisoformat(at) for name, at in told_at(events, word).items() if name in people)
        axes.step([*times, end], [*range(1, len(times) + 1), len(times)], where="post", color=colour, label=label)
        axes.plot(end, paper, "o", color=colour, fillstyle="none", label=f"{label}, in the paper")
    axes.xaxis.set_major_formatter(matplotlib.dates.DateFormatter("%a %H:%M"))
    axes.xaxis.set_major_locator(matplotlib.dates.HourLocator(range(0, 24, 6)))
    axes.set(ylabel="residents who have heard", ylim=(0, len(people) + 1))
    axes.tick_params(axis="x", labelsize=8)
    axes.spines[["top", "right"]].set_visible(False)
    axes.legend(frameon=False, fontsize=8, loc="lower center", ncols=2)
    figure.savefig(path, dpi=110)


def main() -> None:
    llm = sys.argv[1] if len(sys.argv) > 1 else "embedded"
    folder = Path(sys.argv[2] if len(sys.argv) > 2 else tempfile.mkdtemp(prefix="residence-"))
    if not (folder / "run.json").exists():
        play(llm, folder)
    run = SavedRun.open(folder)
    events = [json.loads(line) for line in run.trace.read_text().splitlines()]
    people, answers = list(run.scenario.characters), interview(run)
    calls = Counter(each["purpose"] for each in events if each["event"] == "model_call" and each.get("resident"))
    print(f"model calls a resident-day: {calls.total() / len(people) / 2:.1f} {dict(calls)}")
    report_news(events, answers, people)
    report_party(events, people)
    report_density(run, answers, people)
    invented = [(key, reply.text) for key, (reply, cited) in answers.items() if is_invented(reply, cited, key[1])]
    print(f"invented answers: {len(invented)} of {len(answers)} (paper: 1.3%)", *invented, sep="\n  ")
    draw(events, people, Path(__file__).parents[1] / "docs/spread.png")


if __name__ == "__main__":
    main()
