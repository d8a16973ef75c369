"""The `say` command."""

import typer

app = typer.Typer()
