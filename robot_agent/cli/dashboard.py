"""The `dashboard` command."""

import signal
import threading
from contextlib import closing, suppress
from pathlib import Path
from typing import Annotated

import typer

from robot_agent.cli.output import JsonOption, LlmOption, ProfileOption, emit
from robot_agent.errors import InputError

app = typer.Typer()


@app.command()
def dashboard(
    scenario: Annotated[
        str | None, typer.Argument(help="A scenario to run. With no trace or memory either, it is the demo.")
    ] = None,
    trace: Annotated[Path | None, typer.Option(metavar="FILE", help="A trace to show, and follow as it grows.")] = None,
    memory: Annotated[Path | None, typer.Option("--memory", metavar="DB", help="The robot's memory file.")] = None,
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any that is free.")] = 8765,
    family_port: Annotated[
        int, typer.Option(min=0, max=65535, help="Serve the family's page, and nothing else, here too.")
    ] = 0,
    host: Annotated[str, typer.Option(help="Where to listen. Beyond loopback, the link holds a token.")] = "127.0.0.1",
    show_confidences: Annotated[bool, typer.Option("--show-confidences", help="Show what was confided.")] = False,
    home: Annotated[str, typer.Option(help="The home to draw, where no scenario or trace gives one.")] = "cottage",
    llm: LlmOption = "embedded",
    profile: ProfileOption = "default",
    as_json: JsonOption = False,
) -> None:
    """Serve a web page that shows the house and the robot's mind, until Ctrl-C."""
    from robot_agent.dashboard.saved import SavedTrace
    from robot_agent.dashboard.server import serving
    from robot_agent.dashboard.source import Source
    from robot_agent.home.layout import load_home
    from robot_agent.locales.streams import language_of
    from robot_agent.profile import load_profile
    from robot_agent.store.database import Store

    if scenario and trace:
        raise InputError("give a scenario to run or a --trace to show, not both")
    settings = load_profile(profile)
    source: Source
    if scenario or not (trace or memory):
        from robot_agent.dashboard.running import RunningSimulation
        from robot_agent.simulation.loading import load_scenario

        source = RunningSimulation(load_scenario(scenario or "demo"), settings, llm, memory)
    else:
        language = settings.locale
        if memory:
            with closing(Store(memory, create=False, read_only=True)) as store:
                language = language_of(store)
        given = (load_home(home), settings.persona.name, memory, language)
        source = SavedTrace(trace, *given) if trace else Source(*given)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with closing(source), serving(source, host, port, settings, show_confidences, family_port) as link:
        emit(as_json, {"url": link}, f"Open {link} in a browser. Ctrl-C stops it.")
        with suppress(KeyboardInterrupt):
            threading.Event().wait()
