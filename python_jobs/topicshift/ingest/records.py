"""JSON and JSON Lines, whose records are rows or Microsoft Graph messages."""

import json
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from typing import Any

from topicshift.ingest import columns, dates, graph_message, limits
from topicshift.ingest.documents import Document, Entry, Options, UnreadableError, refused
from topicshift.ingest.rows import Row, from_row
from topicshift.ingest.text import encoding_of_file

Records = Iterator[tuple[str, Any]]


def read_json(path: Path, options: Options) -> Iterator[Entry]:
    records = partial(_records, path, options.encoding or encoding_of_file(path))
    places = cache(lambda names: columns.locate(names, options))

    def to_row(record: Any) -> Row:
        if not isinstance(record, dict):
            raise UnreadableError("It is not a JSON object.")
        values = list(record.values())
        return {ours: values[at] for ours, at in places(tuple(record)).items()}

    def written_dates() -> Iterator[Any]:
        for _, record in records():
            with suppress(UnreadableError):
                yield to_row(record).get(columns.DATE_COLUMN[options.kind])

    def parse(record: Any) -> Document:
        if options.kind == "emails" and graph_message.is_message(record):
            return graph_message.to_document(record)
        return from_row(to_row(record), options.kind, order)

    order = options.date_order or dates.order_of(written_dates())
    for position, record in records():
        if isinstance(record, UnreadableError):
            yield refused(position, record)
        else:
            yield Entry(position, record, parse)


def _records(path: Path, encoding: str) -> Records:
    """Either suffix is used for both layouts, so the first lines decide."""
    with path.open(encoding=encoding, errors="replace") as file:
        lines = iter(partial(file.readline, limits.ROW_BYTES), "")
        first = next((line.strip() for line in lines if line.strip()), "")
        by_line = first.endswith("}") or (path.suffix.lower() != ".json" and first[:1] != "[")
        file.seek(0)
        if by_line:
            yield from _by_line(lines=iter(partial(file.readline, limits.ROW_BYTES), ""))
        elif path.stat().st_size > limits.ROW_BYTES:
            raise UnreadableError(f"{limits.too_large('It', limits.ROW_BYTES)} Use JSON Lines.")
        else:
            yield from _unwrapped("", _loads(file.read()))


def _by_line(lines: Iterator[str]) -> Records:
    number, oversized = 1, False
    for line in lines:
        if len(line) == limits.ROW_BYTES and not oversized:
            yield f"line {number}", UnreadableError(limits.too_large("It", limits.ROW_BYTES))
            oversized = True
        if line.strip() and not oversized:
            yield from _unwrapped(f"line {number}", _loads(line))
        if line.endswith("\n"):
            number, oversized = number + 1, False


def _unwrapped(position: str, value: Any) -> Records:
    """Graph wraps a page of messages in `value`."""
    if isinstance(value, dict) and isinstance(value.get("value"), list):
        value = value["value"]
    if isinstance(value, list):
        for number, record in enumerate(value, 1):
            yield f"{position} record {number}".strip(), record
    else:
        yield position, value


def _loads(text: str) -> Any:
    try:
        return json.loads(text.removeprefix("\ufeff"), strict=False)
    except json.JSONDecodeError as error:
        return UnreadableError(f"It is not valid JSON: {error.msg} (character {error.pos + 1}).")
    except RecursionError:
        return UnreadableError("Its JSON is nested many hundreds of levels deep.")
