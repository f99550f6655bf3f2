"""The command that hands the results to Power BI and Tableau."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import click

from topicshift.cli.options import FOLDER, pass_workspace

if TYPE_CHECKING:
    from topicshift.workspace import Workspace


@click.command()
@click.option("--output", "-o", type=FOLDER, help="Where to write.  [default: reports/bi]")
@click.option("--anonymous", is_flag=True, help="Leave out all quoted text and people's names.")
@pass_workspace
def bi(workspace: Workspace, output: Path | None, anonymous: bool) -> None:
    """Write a Power BI project and a Tableau workbook that read your results."""
    from topicshift.bi import TOOLS, default_folder, prepare_source, write_copy
    from topicshift.bi.sources import Files

    folder = output or default_folder(workspace)
    source = prepare_source(workspace, folder, anonymous)
    if isinstance(source, Files):
        click.echo(f"Exported the results to {source.folder}. Do this again after each run.")
    for tool in TOOLS:
        if write_copy(tool, source, folder, anonymous):
            click.echo(f"Wrote {folder / tool}")
        else:
            click.echo(f"Kept {folder / tool}, which has changes. Move it away to get a new one.")


COMMANDS = [bi]
