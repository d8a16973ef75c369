"""The `hear` command."""

import typer

app = typer.Typer()
