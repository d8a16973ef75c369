"""The `sim` and `chat` commands."""

import sys
from contextlib import ExitStack
from datetime import datetime, timezone
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from robot_agent.cli.lines import typed_lines
from robot_agent.cli.output import JsonOption, LanguageOption, LlmOption, ProfileOption, emit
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
PauseOption = Annotated[
    str | None, typer.Option(metavar="TIME", help="Stop at this time, written as in a scenario, and resume later.")
]
SeatOption = Annotated[str | None, typer.Option("--as", metavar="NAME", help="Take this seat in the scenario's talks.")]


@app.command()
def sim(
    scenario: Annotated[str, typer.Argument(help="A scenario's YAML file, or a built-in one's name, such as demo.")],
    memory: MemoryOption = None,
    trace: Annotated[Path | None, typer.Option(metavar="FILE", help="Write the trace here, as JSON lines.")] = None,
    seed: Annotated[int, typer.Option(min=0, max=2**31 - 1, help="The same seed gives the same trace.")] = 0,
    save: Annotated[
        Path | None, typer.Option(metavar="FOLDER", help="Keep the whole run here, to interview or resume.")
    ] = None,
    pause_at: PauseOption = None,
    seat: SeatOption = None,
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
    from robot_agent.cli.playing import play, typist_for
    from robot_agent.config import find_yaml
    from robot_agent.language.choice import open_model
    from robot_agent.profile import load_profile
    from robot_agent.simulation.loading import load_scenario, time_in
    from robot_agent.simulation.outputs import TraceFile
    from robot_agent.simulation.saved_run import SavedRun
    from robot_agent.simulation.session import open_simulation

    story = load_scenario(scenario)
    settings = load_profile(profile, story.language)
    profile_file = find_yaml("profile", profile, "config/profiles")
    traces = [TraceFile(trace, [*story.files, profile_file, *([noise] if noise else [])], memory)] if trace else []
    if (save and memory) or (pause_at and not save):
        raise InputError("--save keeps the memories itself, and --pause-at needs it; use --save without --memory")
    stop = min(time_in(story, pause_at, "--pause-at"), story.until) if pause_at else story.until
    typist, air = typist_for(story, seat), _open_air(settings, story.home, seed, voice, noise, snr)
    model = open_model(llm, settings.language, seed) or "none"
    with ExitStack() as stack:
        run = None
        if save:
            run = SavedRun.create(
                save, story, str(profile_file.resolve()) if Path(profile).is_file() else profile, seed
            )
            stack.enter_context(run.locked())
            traces.append(TraceFile(run.trace, (), None))
        folder = run.memories if run else None
        opened = open_simulation(
            story, settings, llm=model, memory=memory, folder=folder, seed=seed, air=air, typist=typist
        )
        play(stack.enter_context(opened), traces, run, stop, as_json)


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
    language: LanguageOption = None,
    as_json: JsonOption = False,
) -> None:
    """Talk with the robot in the simulated house, one line at a time."""
    from robot_agent.cli.timeline import Timeline
    from robot_agent.profile import load_profile
    from robot_agent.simulation.chat import chat_scenario, choose_speaker, take_turn
    from robot_agent.simulation.loading import load_simulated_home
    from robot_agent.simulation.session import open_simulation
    from robot_agent.trace import SaidEvent, TraceEntry, WorldEvent

    house, settings = load_simulated_home(home), load_profile(profile, language)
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
                entries += [] if isinstance(item.event, WorldEvent) else [item.as_json()]
                if spoken and isinstance(item.event, SaidEvent) and speaker in item.event.heard_by:
                    replies.append(item.event)
            if as_json:
                reply, declined = " ".join(said.text for said in replies), any(said.declined for said in replies)
                emit(True, {"text": text, "reply": reply, "declined": declined, "events": entries}, "")
