"""The command that serves the app."""

from __future__ import annotations

from typing import TYPE_CHECKING

import click

from topicshift.cli.options import pass_workspace
from topicshift.errors import require_extra

if TYPE_CHECKING:
    from topicshift.workspace import Workspace


@click.command()
@click.option("--port", type=click.IntRange(1, 65535), help="[default: the first free from 8501]")
@pass_workspace
def app(workspace: Workspace, port: int | None) -> None:
    """Explore the results in a browser on this machine."""
    require_extra("streamlit", "app")
    from topicshift.app.server import serve

    serve(workspace, port)


COMMANDS = [app]
