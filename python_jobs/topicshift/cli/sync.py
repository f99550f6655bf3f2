"""The command that brings in Microsoft 365."""

from __future__ import annotations

from typing import TYPE_CHECKING

import click

from topicshift.cli.load import show
from topicshift.cli.options import pass_workspace
from topicshift.errors import require_extra

if TYPE_CHECKING:
    from topicshift.ingest.documents import Kind
    from topicshift.workspace import Workspace


@click.command()
@click.option("--restart", is_flag=True, help="Read everything again, not only what is new.")
@pass_workspace
def sync(workspace: Workspace, restart: bool) -> None:
    """Fetch new Exchange mail and Teams transcripts through Microsoft Graph."""
    require_extra("msal", "graph")
    from topicshift.ingest.tally import Tally
    from topicshift.sync import sync as fetch
    from topicshift.warehouse import writing

    tallies: dict[Kind, Tally] = {"emails": Tally(), "transcripts": Tally()}
    with writing(workspace) as warehouse:
        if restart:
            warehouse.execute("delete from {raw}.sync_positions")
        try:
            fetch(workspace.settings, warehouse, tallies)
        finally:
            for kind, tally in tallies.items():
                show(tally, kind)


COMMANDS = [sync]
