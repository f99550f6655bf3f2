"""The command that writes the report."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import click

from topicshift.cli.options import pass_workspace

if TYPE_CHECKING:
    from topicshift.workspace import Workspace


@click.command()
@click.option(
    "--output",
    "-o",
    type=click.Path(dir_okay=False, path_type=Path),
    help="An .html file.  [default: reports/report.html, or reports/report-anonymous.html]",
)
@click.option("--anonymous", is_flag=True, help="Leave out quoted text, names and mailboxes.")
@pass_workspace
def report(workspace: Workspace, output: Path | None, anonymous: bool) -> None:
    """Write the published results as one HTML file."""
    from topicshift.report import write_report
    from topicshift.warehouse import reading

    if output and output.suffix.lower() not in (".html", ".htm"):
        raise click.BadParameter("its name must end in .html", param_hint="--output")
    # Each kind has its own name, so that a later run puts no quotes in a file meant to be shared.
    usual = workspace.reports_dir / "report-anonymous.html" if anonymous else workspace.report_file
    with reading(workspace) as warehouse:
        write_report(workspace, warehouse, output or usual, anonymous)
    click.echo(f"Wrote {output or usual}")


COMMANDS = [report]
