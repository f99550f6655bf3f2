"""The command that accounts for one document."""

from __future__ import annotations

from typing import TYPE_CHECKING

import click

from topicshift.cli.options import pass_workspace

if TYPE_CHECKING:
    from topicshift.workspace import Workspace


@click.command("explain")
@click.argument("document")
@pass_workspace
def explain_document(workspace: Workspace, document: str) -> None:
    """Show what cleaning did to one document, line by line.

    DOCUMENT is its own id, its document_id, or part of its subject or title.
    """
    from topicshift.explain import explain
    from topicshift.warehouse import reading

    with reading(workspace) as warehouse:
        click.echo(explain(warehouse, document))


COMMANDS = [explain_document]
