"""The `see` command."""

import typer

app = typer.Typer()
