"""The `resume` and `interview` commands, which work on a run that `sim --save` has kept."""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from robot_agent.cli.lines import typed_lines
from robot_agent.cli.output import JsonOption, LlmOption, emit
from robot_agent.cli.sim import PauseOption, SeatOption

if TYPE_CHECKING:
    from robot_agent.simulation.saved_run import SavedRun

app = typer.Typer()

RunArgument = Annotated[Path, typer.Argument(metavar="FOLDER", help="A folder that `sim --save` made.")]


@app.command()
def resume(
    folder: RunArgument,
    pause_at: PauseOption = None,
    until: Annotated[str | None, typer.Option(metavar="TIME", help="Play on past the scenario's end.")] = None,
    seat: SeatOption = None,
    llm: LlmOption = "embedded",
    as_json: JsonOption = False,
) -> None:
    """Go on with a saved run."""
    from robot_agent.cli.playing import play, typist_for
    from robot_agent.profile import load_profile
    from robot_agent.simulation.loading import time_in
    from robot_agent.simulation.outputs import TraceFile
    from robot_agent.simulation.saved_run import SavedRun
    from robot_agent.simulation.session import open_simulation

    run = SavedRun.open(folder)
    story, settings = run.scenario, load_profile(run.profile)
    story = replace(story, until=time_in(story, until, "--until") if until else max(story.until, story.start))
    stop = min(time_in(story, pause_at, "--pause-at"), story.until) if pause_at else story.until
    typist = typist_for(story, seat)
    opened = open_simulation(story, settings, llm=llm, folder=run.memories, seed=run.seed, typist=typist)
    with run.locked(), opened as simulation:
        play(simulation, [TraceFile(run.trace, (), None, appends=True)], run, stop, as_json)


@app.command()
def interview(
    folder: RunArgument,
    name: Annotated[str, typer.Argument(help="A robot or a generative resident.")],
    asker: Annotated[str | None, typer.Option("--as", metavar="NAME", help="Ask as this person, in private.")] = None,
    inner_voice: Annotated[
        bool, typer.Option("--inner-voice", help="Plant each line as the agent's own thought.")
    ] = False,
    llm: LlmOption = "embedded",
    as_json: JsonOption = False,
) -> None:
    """Put each line of standard input to an agent of a saved run. Questions change nothing."""
    from robot_agent.config import one_of
    from robot_agent.language.choice import open_model
    from robot_agent.profile import load_profile
    from robot_agent.simulation.interviews import open_interview
    from robot_agent.simulation.saved_run import SavedRun
    from robot_agent.simulation.session import memory_files

    run = SavedRun.open(folder)
    story, settings = run.scenario, load_profile(run.profile)
    files = memory_files(story, settings, run.memories)
    name = one_of("robot or generative resident", name, files)
    if inner_voice:
        _plant(run, name, llm, as_json)
        return
    model = None if name in story.characters else open_model(llm, settings.language, run.seed)
    with open_interview(story, name, files[name], story.start, asker=asker, model=model) as ask:
        for question in typed_lines():
            reply, cited = ask(question)
            evidence = [{"id": each.id, "ref": each.ref, "text": each.text} for each in cited]
            result = {"question": question, "answer": reply.text, "declined": reply.declined, "evidence": evidence}
            emit(as_json, result, reply.text)


def _plant(run: "SavedRun", name: str, llm: str, as_json: bool) -> None:
    from robot_agent.cli.playing import hand_out
    from robot_agent.messages import InnerVoice
    from robot_agent.profile import load_profile
    from robot_agent.simulation.conditions import Verdict
    from robot_agent.simulation.outputs import TraceFile
    from robot_agent.simulation.script import Inject
    from robot_agent.simulation.session import open_simulation
    from robot_agent.trace import MemoryEvent, TraceEntry

    story, trace = run.scenario, TraceFile(run.trace, (), None, appends=True)
    verdicts = [Verdict(condition) for condition in story.expect]
    opened = open_simulation(story, load_profile(run.profile), llm=llm, folder=run.memories, seed=run.seed)
    with run.locked(), opened as simulation:
        run.restore(simulation, verdicts)
        trace.start()
        for thought in typed_lines():
            played = simulation.play_instant(simulation.now, Inject(InnerVoice(thought), name))
            entries = [entry for entry in played if isinstance(entry, TraceEntry)]
            for entry in entries:
                hand_out(entry, [trace], verdicts)
            run.save(simulation, verdicts)
            noted = [entry.event for entry in entries if entry.robot == name]
            texts = [event.text for event in noted if isinstance(event, MemoryEvent) and event.importance > 1]
            emit(as_json, {"thought": thought, "memories": texts}, " ".join(texts))
        trace.close()
