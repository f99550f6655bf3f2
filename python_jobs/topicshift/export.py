"""Public tables as files."""

from __future__ import annotations

import codecs
import csv
import io
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any, TextIO

from topicshift import ledger
from topicshift.errors import TopicshiftError
from topicshift.files import replacing
from topicshift.publish import require_published
from topicshift.warehouse import Warehouse

if TYPE_CHECKING:
    import pandas as pd
    import pyarrow as pa

SENTENCE_TABLES = ("fct_documents", "fct_sentences")
FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")
SHEET_ROWS = 1_048_575
# A spreadsheet keeps 15 digits of a number, and ids have up to 19.
SHEET_INTEGERS = 10**15


def export_table(warehouse: Warehouse, table: str, path: Path) -> None:
    writers = {".parquet": _write_parquet, ".csv": _write_csv, ".xlsx": _write_xlsx}
    write = writers.get(path.suffix.lower())
    if write is None:
        raise TopicshiftError(f"The output's name must end in one of: {', '.join(writers)}.")
    relation = _relation(warehouse, table.lower())
    if write is _write_xlsx and warehouse.scalar(f"select count(*) from {relation}") > SHEET_ROWS:
        raise TopicshiftError(
            f"{table} has more than the {SHEET_ROWS:,} rows that a sheet holds. "
            "Export it as .parquet or .csv."
        )
    with warehouse.stream(f"select * from {relation}") as batches, replacing(path) as draft:
        write(batches, draft)


def csv_bytes(frame: pd.DataFrame) -> bytes:
    text = io.StringIO(newline="")
    _csv(frame.columns, frame.astype(object).where(frame.notna(), None).to_numpy(), text)
    return codecs.BOM_UTF8 + text.getvalue().encode()


def _relation(warehouse: Warehouse, table: str) -> str:
    # `run --until sentences` publishes nothing, and its whole point is to show these two.
    if table in SENTENCE_TABLES and ledger.stopped_at_sentences(warehouse):
        return f"{{work}}.{table}"
    require_published(warehouse)
    layers = {name: layer for layer in ("marts", "text") for name in warehouse.tables(layer)}
    if table not in layers:
        raise TopicshiftError(
            f"There is no public table '{table}'. There are: {', '.join(sorted(layers))}."
        )
    return f"{{{layers[table]}}}.{table}"


def _write_parquet(batches: pa.RecordBatchReader, path: Path) -> None:
    from pyarrow.parquet import ParquetWriter

    with ParquetWriter(path, batches.schema) as writer:
        for batch in batches:
            writer.write_batch(batch)


def _write_csv(batches: pa.RecordBatchReader, path: Path) -> None:
    # Without the byte-order mark, Excel reads UTF-8 as the local code page.
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        _csv(batches.schema.names, _rows(batches), file)


def _csv(header: Iterable[str], rows: Iterable[Iterable[Any]], file: TextIO) -> None:
    writer = csv.writer(file)
    writer.writerow(header)
    writer.writerows(map(_defused, row) for row in rows)


def _defused(value: Any) -> Any:
    return f"'{value}" if isinstance(value, str) and value.startswith(FORMULA_STARTS) else value


def _write_xlsx(batches: pa.RecordBatchReader, path: Path) -> None:
    from xlsxwriter import Workbook
    from xlsxwriter.worksheet import Worksheet

    options = {"constant_memory": True, "default_date_format": "yyyy-mm-dd hh:mm"}
    with Workbook(path, {**options, "tmpdir": path.parent}) as book:
        sheet = book.add_worksheet()
        sheet.add_write_handler(str, Worksheet.write_string)
        sheet.freeze_panes(1, 0)
        sheet.write_row(0, 0, batches.schema.names)
        for number, row in enumerate(_rows(batches), start=1):
            sheet.write_row(number, 0, map(_exact, row))


def _exact(value: Any) -> Any:
    return str(value) if isinstance(value, int) and abs(value) >= SHEET_INTEGERS else value


def _rows(batches: pa.RecordBatchReader) -> Iterator[tuple[Any, ...]]:
    for batch in batches:
        yield from zip(*(column.to_pylist() for column in batch.columns), strict=True)
