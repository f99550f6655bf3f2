"""Reads the cells of CSV, Excel and Parquet files, a row at a time."""

import csv
import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple, TextIO

from topicshift.ingest import limits
from topicshift.ingest.documents import UnreadableError
from topicshift.ingest.text import encoding_of_file

SEPARATORS = ",;\t|"
EXCEL_ROWS = 1_048_576
PARQUET_BATCH_ROWS = 32


class Line(NamedTuple):
    position: str
    cells: Sequence[Any]
    fault: str | None = None


# A sheet can be read more than once: for its header, for its order of day and month, and in full.
Sheet = Callable[[], Iterator[Line]]


def separated(path: Path, encoding: str | None) -> list[Sheet]:
    """One reading for each separator. The right one is the one that shows a header."""
    csv.field_size_limit(limits.ROW_BYTES)
    encoding = encoding or encoding_of_file(path)
    return [partial(_separated_lines, path, encoding, separator) for separator in SEPARATORS]


def _separated_lines(path: Path, encoding: str, separator: str) -> Iterator[Line]:
    with path.open(encoding=encoding, errors="replace", newline="") as file:
        reader = csv.reader(_bounded(file), delimiter=separator, skipinitialspace=True, strict=True)
        while True:
            first = reader.line_num + 1
            try:
                yield Line(f"line {first}", next(reader))
            except StopIteration:
                return
            except csv.Error as error:
                if "field limit" in str(error):
                    raise UnreadableError(limits.too_large("A row", limits.ROW_BYTES)) from None
                span = f"lines {first} to {reader.line_num}"
                position = span if reader.line_num > first else f"line {first}"
                yield Line(position, [], "A quotation mark is not closed, or not doubled.")


def _bounded(file: TextIO) -> Iterator[str]:
    while line := file.readline(limits.ROW_BYTES):
        if len(line) == limits.ROW_BYTES:
            raise UnreadableError(limits.too_large("A row", limits.ROW_BYTES))
        yield line


def workbook(path: Path) -> Iterator[Sheet]:
    import openpyxl

    limits.check_unpacked(path, limits.UNPACKED_WORKBOOK_BYTES)
    # Its warnings are about styles and other parts of a workbook that hold no text.
    warnings.filterwarnings("ignore", module="openpyxl")
    with closing(openpyxl.load_workbook(path, read_only=True, data_only=True)) as book:
        for sheet in book.worksheets:
            sheet.reset_dimensions()  # Many programs write them wrongly.
            yield partial(_workbook_lines, sheet)


def _workbook_lines(sheet: Any) -> Iterator[Line]:
    from openpyxl.utils.escape import unescape

    for number, row in enumerate(islice(sheet.iter_rows(values_only=True), EXCEL_ROWS), 1):
        cells = [unescape(cell) if isinstance(cell, str) else cell for cell in row]
        yield Line(f"sheet {sheet.title!r} row {number}", cells)


def parquet(path: Path, wanted: Callable[[list[str]], dict[str, int]]) -> Iterator[Line]:
    """Columns that are not `wanted` are not read, and show as empty."""
    from pyarrow.parquet import ParquetFile

    with ParquetFile(path, buffer_size=limits.MB, pre_buffer=False) as file:
        names = file.schema_arrow.names
        yield Line("header", names)
        for group in map(file.metadata.row_group, range(file.num_row_groups)):
            if group.total_byte_size > max(group.num_rows, 1) * limits.ROW_BYTES:
                raise UnreadableError(limits.too_large("A row", limits.ROW_BYTES))
        columns = list({names[at] for at in wanted(names).values()})
        batches = file.iter_batches(PARQUET_BATCH_ROWS, columns=columns, use_threads=False)
        rows = (row for batch in batches for row in batch.to_pylist())
        for number, row in enumerate(rows, 1):
            yield Line(f"row {number}", [row.get(name) for name in names])
