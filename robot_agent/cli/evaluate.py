"""The `eval` command."""

import sys
from itertools import product
from pathlib import Path
from typing import Annotated

import typer

from robot_agent.cli.output import JsonOption, ProfileOption, emit
from robot_agent.errors import InputError

app = typer.Typer()


@app.command("eval")
def evaluate(
    folder: Annotated[Path, typer.Argument(help="A folder of scenarios.")],
    seeds: Annotated[int, typer.Option(min=1, max=1000, metavar="N", help="Play each with seeds 0 to N - 1.")] = 1,
    llm: Annotated[
        list[str] | None, typer.Option("--llm", help="embedded (the default), none or a URL. Repeat it to compare.")
    ] = None,
    without: Annotated[
        list[str] | None,
        typer.Option(metavar="PARTS", help="Also play without reflection, planning or memory; join them with commas."),
    ] = None,
    record: Annotated[Path | None, typer.Option(metavar="FILE", help="Add the model's answers to this file.")] = None,
    replay: Annotated[Path | None, typer.Option(metavar="FILE", help="Take the model's answers from here.")] = None,
    table: Annotated[Path | None, typer.Option(metavar="FILE", help="Write the table here too, as Markdown.")] = None,
    junit: Annotated[Path | None, typer.Option(metavar="FILE", help="Write JUnit XML here.")] = None,
    profile: ProfileOption = "default",
    as_json: JsonOption = False,
) -> None:
    """Play a folder of scenarios over seeds, models and ablations."""
    from rich.console import Console
    from rich.progress import track

    from robot_agent.config import find_yaml
    from robot_agent.language.choice import check_choice
    from robot_agent.language.recording import Recording
    from robot_agent.profile import load_profile
    from robot_agent.simulation import evaluation, reports
    from robot_agent.simulation.outputs import check_output, explained

    if record and replay:
        raise InputError("--record and --replay do not go together; --record reuses the calls that its file has")
    settings, profile_file = load_profile(profile), find_yaml("profile", profile, "config/profiles")
    scenarios, calls = evaluation.scenarios_in(folder, profile_file), record or replay
    models = [check_choice(each) for each in dict.fromkeys(llm or ["embedded"])]
    ablations = dict.fromkeys([(), *map(evaluation.ablation, without or ())])
    outputs = [("--table", table, reports.table), ("--junit", junit, reports.junit)]
    precious = [profile_file, *(file for story in scenarios.values() for file in story.files), *filter(None, [calls])]
    for option, path, _ in outputs:
        if path:
            check_output(option, path, precious)
            precious.append(path)
    recording = Recording(calls, is_replay=replay is not None) if calls else None
    trials = [
        evaluation.Trial(name, scenarios[name], model, parts, seed)
        for model, seed, parts, name in product(models, range(seeds), ablations, scenarios)
    ]
    played = evaluation.run_trials(trials, settings, recording)
    results = list(track(played, "Playing", len(trials), console=Console(stderr=True)))
    for result in results if as_json else ():
        trial = result.trial
        row = {"scenario": trial.name, "model": trial.model, "without": trial.without, "seed": trial.seed}
        failed = [verdict.condition.describe() for verdict in result.verdicts if not verdict.passed]
        row |= {"passed": result.passed, "expectations": len(result.verdicts), "failed": failed}
        emit(True, row | {"model_calls": result.model_calls, "unrecorded": result.unrecorded}, "")
    if not as_json:
        print(reports.table(results), end="")
    for option, path, report in outputs:
        if path:
            with explained(option, path):
                path.write_text(report(results), encoding="utf-8")
    if recording and recording.misses:
        print(f"{recording.misses} model calls are not in {replay}; record it again", file=sys.stderr)
    if not all(result.passed for result in results):
        raise typer.Exit(1)
