"""The shared scenarios with every line spoken and heard, beside the same runs with lines as text."""

import argparse
import re
from collections.abc import Iterator
from pathlib import Path

import jiwer

from robot_agent.messages import Heard
from robot_agent.profile import load_profile
from robot_agent.simulation.acoustics import Acoustics, Noise, noise_from
from robot_agent.simulation.conditions import Verdict, judge
from robot_agent.simulation.loading import load_scenario
from robot_agent.simulation.scenario import Scenario
from robot_agent.simulation.session import open_simulation

SCENARIOS = Path(__file__).resolve().parents[2] / "shared/scenarios"


class Logged(Acoustics):
    def __init__(self, story: Scenario, noise: Noise | None, seed: int, log: list[tuple[str, str]]) -> None:
        super().__init__(load_profile(), story.home, noise, seed)
        self._log = log

    def carry(self, line: Heard, *, after: str, carefully: bool) -> list[Heard]:
        heard = super().carry(line, after=after, carefully=carefully)
        self._log.append((line.text, " ".join(each.text for each in heard)))
        return heard


def plain(text: str) -> str:
    return " ".join(re.findall(r"[\w']+", text.lower()))


def play(llm: str, seed: int, noise: Noise | None, log: list[tuple[str, str]] | None) -> Iterator[tuple[str, Verdict]]:
    for path in sorted(SCENARIOS.glob("*.yaml")):
        story = load_scenario(path)
        air = None if log is None else Logged(story, noise, seed, log)
        with open_simulation(story, load_profile(), llm=llm, seed=seed, air=air) as simulation:
            yield from ((path.stem, verdict) for verdict in judge(story.expect, simulation.run()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--llm", default="none")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--only", choices=["text", "quiet", "noisy"])
    parser.add_argument("--lines", action="store_true", help="Show each line that was heard wrongly.")
    options = parser.parse_args()
    for label, noise in {"text": None, "quiet": None, "noisy": noise_from(None, snr_db=10)}.items():
        if options.only not in (None, label):
            continue
        log: list[tuple[str, str]] = []
        verdicts = list(play(options.llm, options.seed, noise, None if label == "text" else log))
        held = sum(verdict.passed for _, verdict in verdicts)
        print(f"{label}: {held} of {len(verdicts)} conditions hold, {held / len(verdicts):.0%} (target 90%)")
        if log:
            said, heard = ([plain(text) for text in texts] for texts in zip(*log, strict=True))
            print(f"  word error rate {jiwer.wer(said, heard):.1%} over {len(log)} lines")
        for name, verdict in verdicts:
            if not verdict.passed:
                print(f"  failed in {name}: {verdict.condition.describe()}")
        for line, transcript in dict.fromkeys(log) if options.lines else ():
            if plain(line) != plain(transcript):
                print(f"  {line!r} became {transcript!r}")


if __name__ == "__main__":
    main()
