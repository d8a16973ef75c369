"""The `memory` command."""

import typer

app = typer.Typer()
