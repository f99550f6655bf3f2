"""The command that erases a person's or a document's text."""

from __future__ import annotations

import sys
from typing import TYPE_CHECKING

import click

from topicshift.cli.options import pass_workspace

if TYPE_CHECKING:
    from topicshift.erasure.request import Request
    from topicshift.workspace import Workspace

OUT_OF_REACH = """\
Erased, and kept out of later loads. Published figures remain until the next run restates them.
topicshift cannot reach:
- your own source tables, and the files and mailboxes that you loaded from
- backups, exports, BI extracts, and copies of the report outside the reports folder
- SQL Server's transaction log and freed pages
- what others wrote about them, subject lines that replies repeat, and quotations of mail that \
was never loaded or never cleaned"""


@click.command()
@click.option("--person", "people", multiple=True, help="An address, or a speaker's name.")
@click.option("--document", "keys", multiple=True, help="A document's source_key.")
@click.option("--dry-run", is_flag=True, help="Only show what would be removed.")
@click.option("--yes", "-y", is_flag=True, help="Do not ask, even at a terminal.")
@pass_workspace
def forget(
    workspace: Workspace, people: tuple[str, ...], keys: tuple[str, ...], dry_run: bool, yes: bool
) -> None:
    """Erase a person's or a document's text, and keep it out."""
    from topicshift.erasure.request import find, record
    from topicshift.pipeline import Pipeline
    from topicshift.warehouse import writing

    if not people and not keys:
        raise click.UsageError("Name a --person or a --document.")
    with writing(workspace) as warehouse:
        pipeline = Pipeline(workspace, warehouse)
        pipeline.clean()
        request = find(warehouse, people, keys)
        click.echo(_preview(request, workspace))
        if dry_run:
            return
        if sys.stdin.isatty() and not yes:
            click.confirm("This cannot be undone. Erase it?", abort=True)
        record(warehouse, request)
        pipeline.erase()
    click.echo(OUT_OF_REACH)


def _preview(request: Request, workspace: Workspace) -> str:
    lines = [
        f"To be removed, for {', '.join([*request.people, *request.source_keys])}:",
        f"- {request.documents:,} whole documents, copies included",
        f"- their speech in {request.spoken_in:,} transcripts",
        f"- {request.sentences:,} sentences in all, and quotations of them in other documents",
        f"- the reports in {workspace.reports_dir}; the main one is then written anew",
    ]
    lines += [
        f'They also go by "{name}". To erase speech under that name, add it as a --person.'
        for name in request.other_names
    ]
    return "\n".join(lines)


COMMANDS = [forget]
