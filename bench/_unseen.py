"""Plays the model-written households in `unseen`. Failures in the sealed ones are only ever counted."""

from pathlib import Path

from robot_agent.profile import load_profile
from robot_agent.simulation.conditions import Verdict, judge
from robot_agent.simulation.loading import load_scenario
from robot_agent.simulation.session import open_simulation

_SUBJECTS = ("care", "everyday", "answers", "mind")


def held(file: Path, llm: str) -> list[Verdict]:
    scenario = load_scenario(str(file))
    with open_simulation(scenario, load_profile(), llm=llm) as simulation:
        return judge(scenario.expect, simulation.run())


def play_unseen(llm: str, subject: str, *, lists_errors: bool) -> None:
    """`subject` begins the files' names, and is empty for those about understanding."""
    for half in ("open", "sealed"):
        files = sorted(Path(__file__).with_name("unseen").glob(f"{half}/*.yaml"))
        passed = []
        for file in (
            each for each in files if each.stem.startswith(subject) and (subject or not each.stem.startswith(_SUBJECTS))
        ):
            verdicts = held(file, llm)
            passed += [verdict.passed for verdict in verdicts]
            for verdict in verdicts:
                if lists_errors and half == "open" and not verdict.passed:
                    print(f"  {file.stem}: {verdict.condition.describe()}")
        print(
            f"{subject or 'general'} households, {half}, with --llm {llm} (target: 85%):",
            f"{sum(passed)} of {len(passed)} conditions",
        )
