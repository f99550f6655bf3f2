"""Commands that run the pipeline and hand over its results."""

from __future__ import annotations

import json
from pathlib import Path
from typing import TYPE_CHECKING

import click

from topicshift.cli.options import pass_workspace

if TYPE_CHECKING:
    from topicshift.workspace import Workspace


@click.command()
@click.option("--until", type=click.Choice(["sentences"]), help="Stop after this stage.")
@click.option("--refit", is_flag=True, help="Discover topics afresh, carrying ids over.")
@pass_workspace
def run(workspace: Workspace, until: str | None, refit: bool) -> None:
    """Run every stage on what is new."""
    run_and_show(workspace, until, refit)


def run_and_show(workspace: Workspace, until: str | None = None, refit: bool = False) -> None:
    from topicshift.pipeline import Pipeline
    from topicshift.report.brief import headlines
    from topicshift.warehouse import writing

    with writing(workspace) as warehouse:
        Pipeline(workspace, warehouse).run(until, refit)
        if until:
            click.echo("To see them: topicshift export fct_sentences --output sentences.csv")
        else:
            click.echo(f"\n{headlines(warehouse)}\n\nThe report is {workspace.report_file}")


@click.command()
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
@pass_workspace
def status(workspace: Workspace, as_json: bool) -> None:
    """Show how fresh the data is, the last run, and what is waiting."""
    from topicshift.status import describe, status
    from topicshift.warehouse import reading

    with reading(workspace) as warehouse:
        state = status(workspace, warehouse)
    dated = json.JSONEncoder(indent=2, default=lambda moment: moment.isoformat())
    click.echo(dated.encode(state) if as_json else describe(state))


@click.command()
@click.argument("table")
@click.option(
    "--output",
    "-o",
    required=True,
    type=click.Path(dir_okay=False, path_type=Path),
    help="A .parquet, .csv or .xlsx file.",
)
@pass_workspace
def export(workspace: Workspace, table: str, output: Path) -> None:
    """Write a public table as Parquet, CSV or xlsx."""
    from topicshift.export import export_table
    from topicshift.warehouse import reading

    with reading(workspace) as warehouse:
        export_table(warehouse, table, output)
    click.echo(f"Wrote {output}")


COMMANDS = [run, status, export]
