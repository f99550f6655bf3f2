"""Results as aligned columns for people, or as JSON for programs."""

import json
from collections.abc import Iterable, Sequence
from typing import Any

import click

as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON.")


def echo_json(content: Any) -> None:
    click.echo(json.dumps(content, indent=2, default=lambda moment: moment.isoformat()))


def echo_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Numbers are set to the right. The last column is as long as it needs to be."""
    table = [header, *rows]
    cells = [[_cell(value) for value in row] for row in table]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    pads = [str.rjust if isinstance(value, int | float) else str.ljust for value in table[-1]]
    for row in cells:
        padded = (pad(cell, width) for pad, cell, width in zip(pads, row, widths, strict=True))
        click.echo("  ".join(padded).rstrip())


def printable(text: str) -> str:
    """A message's control characters must not reach the terminal."""
    return "".join(letter if letter.isprintable() else " " for letter in text)


def _cell(value: object) -> str:
    return f"{value:.2f}" if isinstance(value, float) else printable(str(value))
