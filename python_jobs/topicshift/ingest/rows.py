"""Turns a row, keyed by our column names, into a document."""

import re
from typing import Any

from topicshift.ingest import captions, mail
from topicshift.ingest.columns import DATE_COLUMN
from topicshift.ingest.dates import parse_date
from topicshift.ingest.documents import DateOrder, Document, Kind, UnreadableError
from topicshift.ingest.text import decode

Row = dict[str, Any]

FIELDS = {
    "message_id": "key",
    "transcript_id": "key",
    "mailbox": "cohort",
    "company": "cohort",
    "subject": "title",
    "title": "title",
    "thread_id": "thread_id",
}
# What exports write for nothing. Taken as an id or a thread, it would join unrelated rows.
NULLS = {"", "NULL", "null", "None", "nan", "NaN", "N/A", "n/a", "#N/A", "\\N"}
WHOLE_NUMBER = re.compile(r"^(\d+)\.0$")


def from_row(row: Row, kind: Kind, order: DateOrder | None) -> Document:
    written = row.get(DATE_COLUMN[kind])
    moment = parse_date(written, order) if _cell(row, DATE_COLUMN[kind]) else None
    body = _cell(row, "body") or ""
    if not body and row.get("raw"):
        document = mail.from_message(row["raw"], order, moment)
    elif kind == "transcripts" and body.startswith("WEBVTT"):
        document = Document(captions.to_turns(body), moment)
    else:
        document = Document(body, moment)
    if sender := _cell(row, "sender") or _cell(row, "sender_name"):
        address, name = mail.split_sender(sender)
        name = _cell(row, "sender_name") or name
        document.sender, document.sender_name = mail.sender_of(address, name)
    if sensitivity := _cell(row, "sensitivity"):
        document.headers = document.headers or mail.marks({"sensitivity": sensitivity})
    for column in row.keys() & FIELDS:
        if value := _cell(row, column):
            setattr(document, FIELDS[column], value)
    return document


def _cell(row: Row, column: str) -> str | None:
    value = row.get(column)
    if isinstance(value, list | dict):
        raise UnreadableError(f"Its {column} is a list or a record, where one value is expected.")
    text = (decode(value) if isinstance(value, bytes) else str(value)).strip()
    if len(text) > 40:
        return text
    # A column of whole numbers with a gap in it gets saved as decimals.
    return None if text in NULLS else WHOLE_NUMBER.sub(r"\1", text)
