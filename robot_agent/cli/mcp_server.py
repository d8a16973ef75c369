"""The `mcp` command."""

from contextlib import closing
from datetime import datetime, timezone
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from pydantic import BaseModel, Field

from robot_agent.cli.output import ProfileOption
from robot_agent.errors import InputError

if TYPE_CHECKING:
    from robot_agent.assembly.remote import Remote
    from robot_agent.home.layout import Home

app = typer.Typer()

_Words = Annotated[str, Field(min_length=1, max_length=1000, pattern=r"\w")]
_Entries = Annotated[list[_Words], Field(min_length=1, max_length=50)]


class Answer(BaseModel):
    """`declined` is true where the robot does not know, may not tell, or has not done it."""

    text: str
    declined: bool


@app.command()
def mcp(
    memory: Annotated[Path, typer.Option("--memory", metavar="DB", help="The robot's memory file.")],
    person: Annotated[str, typer.Option("--as", metavar="NAME", help="Whom the other program speaks for.")],
    home: Annotated[str, typer.Option("--home", help="The robot's home, which gives that person's role.")],
    profile: ProfileOption = "default",
) -> None:
    """Offer asking, telling, reminders, lists and going somewhere over MCP, on standard input and output."""
    from robot_agent.assembly.remote import Remote
    from robot_agent.home.layout import load_home
    from robot_agent.profile import load_profile
    from robot_agent.simulation.chat import choose_speaker

    if not find_spec("mcp"):
        raise InputError("the mcp package is not installed; pip install 'robot_agent[mcp]'")
    if not memory.is_file():
        raise InputError(f"{memory}: no such memory file; check the path")
    layout = load_home(home)
    with closing(Remote(load_profile(profile), layout, memory, choose_speaker(layout, person))) as remote:
        _server(remote, layout).run("stdio")


def _server(remote: "Remote", home: "Home") -> Any:
    """The tools are coroutines, so that they run on the thread that opened the memory."""
    from mcp.server import MCPServer

    from robot_agent.civil_time import Zone
    from robot_agent.dialogue.reading import Named

    server, zone, say = MCPServer("robot_agent", log_level="WARNING"), Zone(home.timezone), remote.language.say
    read_when, list_called = remote.language.tongue.read_when, remote.language.tongue.list_called

    def now() -> datetime:
        return zone.local(datetime.now(timezone.utc))

    def handle(intent: str, text: str, **slots: Any) -> Answer:
        reply = remote.handle(now(), intent, " ".join(text.split()), **slots)
        return Answer(text=reply.text, declined=reply.declined)

    @server.tool()
    async def ask(question: _Words) -> Answer:
        """Ask the home robot what it knows of the household."""
        return handle("ask", question)

    @server.tool()
    async def tell(statement: _Words) -> Answer:
        """Have the robot remember something. This is no way to call for help."""
        return handle("inform", statement)

    @server.tool()
    async def set_reminder(what: _Words, when: _Words) -> Answer:
        """Set a spoken reminder. `what` is like "to ring the bank", and `when` like "tomorrow at 9 am"."""
        return handle("remind", say("remote.remind", what=what, when=when), what=what, when=read_when(when, now()))

    @server.tool()
    async def read_agenda(when: Annotated[str, Field(max_length=100)] = "") -> Answer:
        """List reminders and appointments: all, or those of a time such as "tomorrow"."""
        return handle("agenda", say("remote.agenda", when=when), when=read_when(when, now()))

    @server.tool()
    async def add_to_list(entries: _Entries, name: _Words = "shopping") -> Answer:
        """Put entries on a list. "my to-do" is the person's own."""
        text = say("remote.add", entries=entries, name=name)[:2000]
        return handle("list.add", text, entries=tuple(entries), named_list=list_called(name))

    @server.tool()
    async def take_off_list(entries: _Entries, name: _Words = "shopping") -> Answer:
        """Take entries off a list."""
        return handle("list.remove", name, entries=tuple(entries), named_list=list_called(name))

    @server.tool()
    async def read_list(name: _Words = "shopping") -> Answer:
        """Read a list."""
        return handle("tool.list", name, named_list=list_called(name))

    @server.tool()
    async def go_to(room: _Words) -> Answer:
        """Send the robot to a room. If it is not running within the hour, the errand lapses."""
        return handle("go_to", room, where=Named(room, home.room_named(room)))

    return server
