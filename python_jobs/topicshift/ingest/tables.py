"""Finds the table in a file, whatever stands above or beside it, and gives its rows."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import chain, islice
from pathlib import Path
from typing import Any, NamedTuple

from topicshift.ingest import columns, dates, sheets
from topicshift.ingest.documents import (
    DateOrder,
    Entry,
    NeedsOptionError,
    Options,
    UnreadableError,
    refused,
)
from topicshift.ingest.rows import from_row
from topicshift.ingest.sheets import Line, Sheet

HEADER_WITHIN_ROWS = 30


class Header(NamedTuple):
    known_names: int
    at: int
    cells: Sequence[Any]


def read_separated(path: Path, options: Options) -> Iterator[Entry]:
    readings = [
        (_header(sheet, options), sheet) for sheet in sheets.separated(path, options.encoding)
    ]
    header, sheet = max(readings, key=lambda one: (one[0].known_names, len(one[0].cells)))
    return _entries(sheet, header, options)


def read_parquet(path: Path, options: Options) -> Iterator[Entry]:
    sheet = partial(sheets.parquet, path, partial(columns.locate, options=options))
    return _entries(sheet, Header(0, 0, next(sheet()).cells), options)


def read_workbook(path: Path, options: Options) -> Iterator[Entry]:
    """Every sheet that holds a table. One with hardly a name that we know is a page of notes."""
    headers, any_table = [], False
    for sheet in sheets.workbook(path):
        header = _header(sheet, options)
        headers.append(header)
        try:
            yield from _entries(sheet, header, options)
            any_table = True
        except NeedsOptionError as error:
            if header.known_names > 1:
                any_table = True
                position = next(islice(sheet(), header.at, None)).position
                yield refused(position, error)
    if not any_table:
        yield from _entries(lambda: iter(()), max(headers, key=lambda h: h.known_names), options)


def _header(sheet: Sheet, options: Options) -> Header:
    best = Header(-1, 0, [])
    try:
        for at, line in enumerate(islice(sheet(), HEADER_WITHIN_ROWS)):
            known = columns.resemblance(line.cells, options) if _width(line.cells) else -1
            is_wider = known == best.known_names == 0 and _width(best.cells) == 1 < _width(
                line.cells
            )
            if known > best.known_names or is_wider:
                best = Header(known, at, line.cells)
    except UnreadableError:
        if not best.cells:
            raise
    return best


def _entries(sheet: Sheet, header: Header, options: Options) -> Iterator[Entry]:
    if not header.cells:
        raise UnreadableError("It is empty.")
    places = columns.locate(header.cells, options)
    dated = places.get(columns.DATE_COLUMN[options.kind])
    order = options.date_order or _date_order(_data(sheet, header), dated)
    parse = partial(from_row, kind=options.kind, order=order)
    needed = max(places.values()) + 1
    for position, cells, fault in _data(sheet, header):
        if len(cells) > len(header.cells) and _width(cells) > len(header.cells):
            fault = "It has more cells than the header. Put text with a separator in quotes."
        if fault:
            yield refused(position, fault, cells)
        else:
            padded = [*cells, *[None] * (needed - len(cells))]
            yield Entry(position, {ours: padded[at] for ours, at in places.items()}, parse)


def _data(sheet: Sheet, header: Header) -> Iterator[Line]:
    """Exports that were joined end to end repeat their header."""
    for line in islice(sheet(), header.at + 1, None):
        if line.fault or (_width(line.cells) and line.cells != header.cells):
            yield line


def _date_order(lines: Iterator[Line], at: int | None) -> DateOrder | None:
    """The whole column is read ahead only if it starts with dates like 01/02/2024."""
    if at is None:
        return None
    values = (line.cells[at] for line in lines if at < len(line.cells))
    try:
        first = list(islice(values, HEADER_WITHIN_ROWS))
        return dates.order_of(chain(first, values)) if any(map(dates.is_numeric, first)) else None
    except NeedsOptionError:
        raise
    except UnreadableError:
        return None  # The full reading meets the same fault, after the rows that it can load.


def _width(cells: Sequence[Any]) -> int:
    """How far the last cell with anything in it lies."""
    for width in range(len(cells), 0, -1):
        cell = cells[width - 1]
        if cell is not None and (not isinstance(cell, str) or cell.strip()):
            return width
    return 0
