"""The `understand` command."""

import typer

app = typer.Typer()
