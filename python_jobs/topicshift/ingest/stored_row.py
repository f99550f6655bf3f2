"""A document as a row of a raw table, with the digests by which it is known again."""

import hashlib
from datetime import UTC, time
from typing import Any

from topicshift.ingest import limits
from topicshift.ingest.columns import DATE_COLUMN
from topicshift.ingest.documents import Document, Kind, UnreadableError
from topicshift.ingest.text import clip, tidy

StoredRow = dict[str, Any]

COHORT_COLUMN: dict[Kind, str] = {"emails": "mailbox", "transcripts": "company"}
SHORT, LONG = 400, 4_000


def to_row(document: Document, kind: Kind) -> StoredRow:
    limits.check_body(len(document.body))
    body = tidy(document.body)
    if not body and kind == "transcripts":
        raise UnreadableError("It has no text.")
    if document.moment is None:
        raise UnreadableError("It has no date. Give one with --date, such as --date 2024-03-31.")
    is_utc = document.moment.tzinfo is not None
    moment = document.moment.astimezone(UTC) if is_utc else document.moment
    moment = moment.replace(tzinfo=None, microsecond=0)
    cohort, title = _field(document.cohort, SHORT), _field(document.title, LONG)
    row = {DATE_COLUMN[kind]: moment, "is_utc": int(is_utc), COHORT_COLUMN[kind]: cohort}
    if kind == "emails":
        sender = _field(document.sender, SHORT)
        row |= {
            "subject": title,
            "sender": sender,
            "sender_name": _field(document.sender_name, SHORT),
            "thread_id": _field(document.thread_id, SHORT),
            "headers": document.headers and clip(tidy(document.headers), LONG),
        }
        text = digest(body, title)
        occasion = digest(moment, sender, document.folder)
        own_name = (moment, sender, title) if sender and moment.time() != time() else None
    else:
        row["title"] = title
        text = digest(body)
        occasion = digest(moment.date(), title, document.folder)
        own_name = (moment, cohort, title) if cohort and title else None
    # Where nothing else tells a document from its neighbours, its text must.
    key = _key(document.key) or f"{digest(*own_name or (moment, title, text)):016x}"
    return row | {
        "source_key": key,
        "body": body,
        "digest": digest(key, text, *row.values()),
        "text_digest": text,
        "occasion_digest": occasion,
    }


def digest(*values: Any) -> int:
    joined = "\0".join(map(str, values)).encode(errors="replace")
    return int.from_bytes(hashlib.sha256(joined).digest()[:8]) >> 1


def _field(text: str | None, size: int) -> str | None:
    return (clip(" ".join(tidy(text[: 2 * size]).split()), size) or None) if text else None


def _key(text: str | None) -> str | None:
    key = tidy(text or "")
    return key if clip(key, SHORT) == key else f"{clip(key, SHORT - 16)}{digest(key):016x}"
