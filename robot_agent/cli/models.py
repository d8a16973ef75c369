"""The `models` command."""

import typer

app = typer.Typer()
