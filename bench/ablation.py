"""The ablation of Generative Agents, on sealed households whose conditions are about what the robot does."""

import argparse
import tempfile
from dataclasses import replace
from pathlib import Path

from robot_agent.language.recording import Recording
from robot_agent.profile import Profile
from robot_agent.simulation.evaluation import Trial, run_trials
from robot_agent.simulation.loading import load_scenario

HOUSEHOLDS = sorted(Path(__file__).with_name("unseen").glob("sealed/mind_*.yaml"))


def behaviour(file):
    """That a reflection was stored is no behaviour, and would count against "no reflection" by definition."""
    scenario = load_scenario(str(file))
    return replace(scenario, expect=tuple(each for each in scenario.expect if each.selector != "memory"))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--llm", default="embedded")
    llm = parser.parse_args().llm
    minds = {"full": (llm, ()), **{f"no {part}": (llm, (part,)) for part in ("reflection", "planning", "memory")}}
    print("Target: without reflection, planning or the model, each at least 10 points below the full mind.")
    with tempfile.TemporaryDirectory() as folder:
        # A call that two minds both make is paid for once.
        recording = Recording(Path(folder) / "calls.jsonl", is_replay=False)
        for name, (model, without) in (minds | {"no language model": ("none", ())}).items():
            trials = [Trial(file.stem, behaviour(file), model, without, seed=0) for file in HOUSEHOLDS]
            held = [each.passed for result in run_trials(trials, Profile(), recording) for each in result.verdicts]
            print(f"{name:18} {sum(held)} of {len(held)} conditions, {sum(held) / len(held):.0%}", flush=True)


if __name__ == "__main__":
    main()
