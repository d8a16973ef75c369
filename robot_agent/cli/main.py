"""The entry point. Commands import their heavy parts only when they run."""

import atexit
import gc
import io
import sys

import typer

from robot_agent.cli import (
    ask,
    calendars,
    dashboard,
    doctor,
    evaluate,
    hear,
    home,
    links,
    mcp_server,
    memory,
    models,
    people,
    runs,
    say,
    see,
    setup,
    sim,
    understand,
)
from robot_agent.cli.output import printable
from robot_agent.errors import InputError

app = typer.Typer(
    help="An embedded agent runtime for social robots in the home.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
for module in (sim, dashboard, runs, evaluate, ask, understand, hear, say, see, setup, doctor, mcp_server):
    app.add_typer(module.app)
app.add_typer(memory.app, name="memory", help="Look into a memory file, and move memories in and out.")
app.add_typer(home.map_app, name="map", help="Check a map that Nav2 has saved.")
app.add_typer(home.app, name="home", help="Make a home from your map, draw it, and build it for Gazebo.")
app.add_typer(calendars.app, name="calendar", help="Check a calendar, and export reminders as one.")
app.add_typer(people.app, name="people", help="Enrol, list and remove faces and voices.")
app.add_typer(links.app, name="link", help="Make, list and revoke links to the family's page.")
app.add_typer(models.app, name="models", help="Fetch and check the models.")


def main() -> None:
    # Imports make many objects and no garbage. Collecting among them, and again at exit, is a quarter of a short run.
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # A service may run in an ASCII locale.
    try:
        app(prog_name="robot-agent")
    except InputError as error:
        print(f"error: {printable(str(error))}", file=sys.stderr)
        sys.exit(2)
