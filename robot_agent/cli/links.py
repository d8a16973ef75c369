"""The `link` commands."""

from contextlib import closing
from pathlib import Path
from typing import Annotated, cast

import typer

from robot_agent.cli.output import JsonOption, emit
from robot_agent.errors import InputError

_MOST_NAME_CHARS = 100
_Name = Annotated[str, typer.Argument(help="As the home's `residents` spell it, if they are listed there.")]
_Memory = Annotated[Path, typer.Option("--memory", metavar="DB", help="The robot's memory file.")]

app = typer.Typer(no_args_is_help=True)


@app.command()
def add(
    name: _Name,
    memory: _Memory,
    role: Annotated[str, typer.Option(help="carer or resident, where the home does not list them.")] = "carer",
    url: Annotated[str, typer.Option(help="The address at which they reach the robot.")] = "http://127.0.0.1:8765",
    as_json: JsonOption = False,
) -> None:
    """Make someone's link, in place of any that they had. It is shown only now."""
    from robot_agent.dashboard.family import links
    from robot_agent.home.layout import Role
    from robot_agent.store.database import Store

    if not (any(char.isalnum() for char in name) and name.isprintable() and len(name) <= _MOST_NAME_CHARS):
        raise InputError(f"give the person's name, in at most {_MOST_NAME_CHARS} characters")
    if not url.startswith(("http://", "https://")) or set(url) & set("?# "):
        raise InputError("--url: write it like https://robot.example.org, with no ? or #")
    if role not in ("carer", "resident"):
        raise InputError("--role: give carer or resident")
    person = " ".join(name.split())
    with closing(Store(memory, create=False)) as store:
        link = f"{url.rstrip('/').removesuffix('/family')}/family/#{links.make(store, person, cast(Role, role))}"
    emit(as_json, {"person": person, "url": link}, f"Give this to {person} alone. It is their key:\n{link}")


@app.command("list")
def list_links(memory: _Memory, as_json: JsonOption = False) -> None:
    """Say who has a link."""
    from robot_agent.dashboard.family import links
    from robot_agent.store.database import Store

    with closing(Store(memory, create=False, read_only=True)) as store:
        for link in links.links(store):
            emit(as_json, {"person": link.person, "role": link.role}, link.person)


@app.command()
def revoke(name: _Name, memory: _Memory) -> None:
    """Stop someone's link at once."""
    from robot_agent.dashboard.family import links
    from robot_agent.store.database import Store

    with closing(Store(memory, create=False)) as store:
        if not links.revoke(store, name):
            raise InputError(f"{name[:_MOST_NAME_CHARS]} has no link; `robot-agent link list` says who has")
