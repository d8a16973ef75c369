"""The `people` commands."""

import typer

app = typer.Typer()
