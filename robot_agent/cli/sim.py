"""The `sim` and `chat` commands."""

import sys
from contextlib import ExitStack
from datetime import datetime, timezone
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from robot_agent.cli.lines import typed_lines
from robot_agent.cli.output import JsonOption, LlmOption, ProfileOption, emit
from robot_agent.errors import InputError

if TYPE_CHECKING:
    from robot_agent.home.layout import Home
    from robot_agent.profile import Profile
    from robot_agent.simulation.perception import Air

_USUAL_SNR_DB = 15
_MAX_SNR_DB = 60

app = typer.Typer()

MemoryOption = Annotated[
    Path | None, typer.Option("--memory", metavar="DB", help="A memory file to keep. By default it is thrown away.")
]


@app.command()
def sim(
    scenario: Annotated[str, typer.Argument(help="A scenario's YAML file, or a built-in one's name, such as demo.")],
    memory: MemoryOption = None,
    trace: Annotated[Path | None, typer.Option(metavar="FILE", help="Write the trace here, as JSON lines.")] = None,
    seed: Annotated[int, typer.Option(min=0, max=2**31 - 1, help="The same seed gives the same trace.")] = 0,
    voice: Annotated[
        bool, typer.Option("--voice", help="Speak each line with Piper, and hear it with Whisper.")
    ] = False,
    noise: Annotated[Path | None, typer.Option(metavar="FILE", help="With --voice: mix in this recording.")] = None,
    snr: Annotated[
        float | None, typer.Option(metavar="DECIBELS", help="With --voice: add noise, this far below the speech.")
    ] = None,
    llm: LlmOption = "embedded",
    profile: ProfileOption = "default",
    as_json: JsonOption = False,
) -> None:
    """Play a scenario in the simulated house, and check its expectations."""
    from robot_agent.cli.timeline import Timeline
    from robot_agent.config import find_yaml
    from robot_agent.profile import load_profile
    from robot_agent.simulation.conditions import judge
    from robot_agent.simulation.scenario import load_scenario
    from robot_agent.simulation.session import open_simulation
    from robot_agent.simulation.trace_file import TraceFile
    from robot_agent.trace import TraceEntry

    story, settings = load_scenario(scenario), load_profile(profile)
    inputs = [*story.files, find_yaml("profile", profile, "config/profiles"), *([noise] if noise else [])]
    trace_file = TraceFile(trace, inputs, memory) if trace else None
    timeline = None if as_json else Timeline(settings.persona.name)
    air = _open_air(settings, story.home, seed, voice, noise, snr)
    with ExitStack() as stack:
        simulation = stack.enter_context(open_simulation(story, settings, llm=llm, memory=memory, seed=seed, air=air))
        if trace_file:
            trace_file.start()
            stack.callback(trace_file.close)
        if timeline:
            timeline.introduce(story.people)
        for item in simulation.play():
            if trace_file and isinstance(item, TraceEntry):
                trace_file.write(item)
            if timeline:
                timeline.show(item)
    verdicts = judge(story.expect, simulation.trace)
    if timeline:
        timeline.show_verdicts(verdicts)
    else:
        for verdict in verdicts:
            result = {"expect": verdict.condition.describe(), "passed": verdict.passed, "matches": len(verdict.matches)}
            emit(True, result, "")
    if not all(verdict.passed for verdict in verdicts):
        raise typer.Exit(1)


def _open_air(
    settings: "Profile", home: "Home", seed: int, voice: bool, noise: Path | None, snr_db: float | None
) -> "Air | None":
    is_noisy = noise is not None or snr_db is not None
    if not voice:
        if is_noisy:
            raise InputError("--noise and --snr are about sound; add --voice")
        return None
    if snr_db is not None and not abs(snr_db) <= _MAX_SNR_DB:
        raise InputError(f"--snr: give -{_MAX_SNR_DB} to {_MAX_SNR_DB} decibels; at 0, noise is as loud as speech")
    from robot_agent.simulation.acoustics import Acoustics, noise_from

    mixed_in = noise_from(noise, _USUAL_SNR_DB if snr_db is None else snr_db) if is_noisy else None
    return Acoustics(settings, home, mixed_in, seed)


@app.command()
def chat(
    name: Annotated[
        str | None, typer.Option("--as", metavar="NAME", help="Who you are. By default, the first resident.")
    ] = None,
    memory: MemoryOption = None,
    llm: LlmOption = "embedded",
    home: Annotated[str, typer.Option(help="A built-in home's name, or a YAML file.")] = "cottage",
    profile: ProfileOption = "default",
    as_json: JsonOption = False,
) -> None:
    """Talk with the robot in the simulated house, one line at a time."""
    from robot_agent.cli.timeline import Timeline
    from robot_agent.profile import load_profile
    from robot_agent.simulation.chat import chat_scenario, choose_speaker, take_turn
    from robot_agent.simulation.scenario import load_simulated_home
    from robot_agent.simulation.session import open_simulation
    from robot_agent.trace import SaidEvent, TraceEntry

    house, settings = load_simulated_home(home), load_profile(profile)
    speaker = choose_speaker(house, name)
    story = chat_scenario(house, speaker, datetime.now(timezone.utc))
    timeline = Timeline(settings.persona.name, talk_only=True)
    with open_simulation(story, settings, llm=llm, memory=memory) as simulation:
        if sys.stdin.isatty() and not as_json:
            timeline.introduce(story.people)
            timeline.note(f"You are {speaker}. Tell it something, ask about it, or send it somewhere. Ctrl-D ends.")
        for text in typed_lines(f"{speaker}> "):
            entries, replies, spoken = [], [], False
            for item in take_turn(simulation, speaker, text, datetime.now(timezone.utc)):
                if not as_json:
                    timeline.show(item)
                if not isinstance(item, TraceEntry):
                    spoken = True
                    continue
                entries.append(item.as_json())
                if spoken and isinstance(item.event, SaidEvent) and speaker in item.event.heard_by:
                    replies.append(item.event)
            if as_json:
                reply, declined = " ".join(said.text for said in replies), any(said.declined for said in replies)
                emit(True, {"text": text, "reply": reply, "declined": declined, "events": entries}, "")
