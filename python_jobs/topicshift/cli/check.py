"""The command that checks the data's health."""

from __future__ import annotations

from typing import TYPE_CHECKING

import click

from topicshift.cli.options import pass_workspace

if TYPE_CHECKING:
    from topicshift.workspace import Workspace


@click.command()
@pass_workspace
def check(workspace: Workspace) -> None:
    """Check the health of the data as the last run left it, and write Data Docs."""
    from topicshift.checks import data_docs_file, run_checks
    from topicshift.progress import say
    from topicshift.stages import Stages
    from topicshift.warehouse import reading

    with reading(workspace) as warehouse:
        if "topics" in Stages(workspace, warehouse).waiting():
            say("Documents or settings have changed since the last run. `run` checks the new ones.")
        run_checks(workspace, warehouse)
    click.echo(f"The last run's data is fit to publish. See {data_docs_file(workspace)}")


COMMANDS = [check]
