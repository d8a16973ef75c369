"""Plays a run for `sim` and `resume`: shows it, traces it, saves it and judges it."""

import time
from collections.abc import Iterable
from contextlib import ExitStack
from datetime import datetime

import typer

from robot_agent.cli.lines import typed_lines
from robot_agent.cli.output import emit
from robot_agent.cli.timeline import Timeline
from robot_agent.config import one_of
from robot_agent.errors import located
from robot_agent.simulation.conditions import Verdict
from robot_agent.simulation.moderator import Typist
from robot_agent.simulation.outputs import TraceFile
from robot_agent.simulation.runner import Simulation
from robot_agent.simulation.saved_run import SavedRun
from robot_agent.simulation.scenario import Scenario
from robot_agent.trace import TraceEntry

# So that a run which is killed has lost little.
_SAVE_EVERY_S = 1.0


def typist_for(scenario: Scenario, typed: str | None) -> Typist | None:
    if typed is None:
        return None
    seats = dict.fromkeys(name for talk in scenario.talks for name in talk.briefs)
    with located("--as"):
        name = one_of("seat in the scenario's `talks`", typed, seats)
    lines = typed_lines(f"{name} (Enter passes)> ")
    return Typist(name, lambda: next(lines, ""))


def hand_out(entry: TraceEntry, traces: Iterable[TraceFile], verdicts: Iterable[Verdict]) -> None:
    for trace in traces:
        trace.write(entry)
    for verdict in verdicts:
        verdict.take(entry)


def play(
    simulation: Simulation, traces: Iterable[TraceFile], run: SavedRun | None, until: datetime, as_json: bool
) -> None:
    """Exits with 1 if the scenario is played to its end and an expectation fails."""
    story, traces = simulation.scenario, list(traces)
    verdicts = [Verdict(condition) for condition in story.expect]
    timeline = None if as_json else Timeline(simulation.robot, names_agents=len(simulation.members) > 1)
    with ExitStack() as stack:
        for trace in traces:
            trace.start()
            stack.callback(trace.close)
        if run:
            run.restore(simulation, verdicts)
            stack.callback(run.save, simulation, verdicts)
        if timeline:
            timeline.introduce(story.people)
        saved_s = time.monotonic()
        for item in simulation.play(until):
            if isinstance(item, TraceEntry):
                hand_out(item, traces, verdicts)
            if timeline:
                timeline.show(item)
            if run and time.monotonic() - saved_s > _SAVE_EVERY_S:
                run.save(simulation, verdicts)
                saved_s = time.monotonic()
    if until < story.until:
        if timeline and run:
            timeline.note(f"Paused. To go on: robot-agent resume {run.folder}", "bold")
        return
    if timeline:
        timeline.show_verdicts(verdicts)
    for verdict in verdicts if as_json else ():
        emit(True, {"expect": verdict.condition.describe(), "passed": verdict.passed, "matches": verdict.matches}, "")
    if not all(verdict.passed for verdict in verdicts):
        raise typer.Exit(1)
