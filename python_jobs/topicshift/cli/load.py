"""Commands that bring files in."""

from __future__ import annotations

import json
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from topicshift.cli.options import pass_workspace
from topicshift.errors import TopicshiftError

if TYPE_CHECKING:
    from topicshift.ingest.documents import Kind
    from topicshift.ingest.tally import Tally
    from topicshift.workspace import Workspace


def _parse_columns(
    context: click.Context, option: click.Parameter, pairs: tuple[str, ...]
) -> dict[str, str]:
    if not all("=" in pair for pair in pairs):
        raise click.BadParameter("write it as ours=theirs, such as body=text")
    split = (pair.partition("=") for pair in pairs)
    return {ours.strip().lower(): theirs for ours, _, theirs in split}


def _check_encoding(context: click.Context, option: click.Parameter, name: str | None) -> Any:
    try:
        "a".encode(name or "utf-8")
    except LookupError:
        raise click.BadParameter("name one such as utf-8, cp1252 or shift_jis") from None
    return name


@click.command()
@click.argument("kind", type=click.Choice(["emails", "transcripts"]))
@click.argument("paths", nargs=-1, required=True, type=click.Path(path_type=Path))
@click.option(
    "--column",
    "columns",
    multiple=True,
    metavar="OURS=THEIRS",
    callback=_parse_columns,
    help="Say which of a table's columns is which. OURS= ignores one.",
)
@click.option(
    "--date",
    type=click.DateTime(["%Y-%m-%d", "%Y-%m-%d %H:%M", "%Y-%m-%dT%H:%M:%S"]),
    metavar="YYYY-MM-DD",
    help="The date of documents that carry none, or of a transcript file loaded alone.",
)
@click.option("--date-order", type=click.Choice(["dmy", "mdy"]), help="How to read 01/02/2024.")
@click.option("--mailbox", "--company", "cohort", help="For documents that name none.")
@click.option(
    "--mailbox-from-folder",
    "--company-from-folder",
    "cohort_from_folder",
    is_flag=True,
    help="Take it from the name of each folder in PATH.",
)
@click.option("--encoding", callback=_check_encoding, help="Of text files. Detected if not given.")
@click.option("--replace", is_flag=True, help="Replace whatever is stored under the same id.")
@click.option("--strict", is_flag=True, help="Exit with 1 if anything is rejected.")
@pass_workspace
def load(
    workspace: Workspace, kind: Kind, paths: tuple[Path, ...], strict: bool, **options: Any
) -> None:
    """Load files and folders of emails or transcripts.

    \b
    Emails:       .eml, mbox, maildir, .msg, Microsoft Graph JSON
    Transcripts:  .vtt, .srt, .docx, .pdf, .txt
    Either:       .csv, .tsv, .xlsx, .parquet, .jsonl, .json
    """
    from topicshift import ingest
    from topicshift.warehouse import writing

    with writing(workspace) as warehouse:
        tally = ingest.load(workspace, warehouse, kind, paths, **options)
    show(tally, kind)
    if not tally.accepted:
        cause = "see the reasons above" if tally.rejected else "the tables have no rows"
        raise TopicshiftError(f"Nothing was loaded: {cause}.")
    if tally.needs_option or (strict and tally.rejected):
        raise TopicshiftError("Not everything was loaded: see the reasons above.")


def show(tally: Tally, noun: str) -> None:
    if details := tally.details():
        click.echo(details, err=True)
    click.echo(tally.summary(noun))


@click.command()
@click.option("--json", "as_json", is_flag=True, help="Print JSON Lines, with each one's content.")
@click.option("--clear", is_flag=True, help="Empty the list.")
@pass_workspace
def rejects(workspace: Workspace, as_json: bool, clear: bool) -> None:
    """List the files and rows that could not be loaded, and why."""
    from topicshift.ingest.tally import printable
    from topicshift.warehouse import reading, writing

    if clear:
        with writing(workspace) as warehouse:
            warehouse.execute("delete from {raw}.rejects")
        return
    columns = "kind, origin, place, reason, rejected_at" + (", content" if as_json else "")
    with reading(workspace) as warehouse:
        rows = warehouse.rows(
            f"select {columns} from {{raw}}.rejects order by origin, len(place), place"
        )
    for row in rows:
        where = ", ".join(filter(None, (row["origin"], row["place"])))
        line = json.dumps(row, default=str) if as_json else printable(f"{where}: {row['reason']}")
        click.echo(line)
    if not rows:
        click.echo("Nothing has been rejected.", err=True)


COMMANDS = [load, rejects]
