"""Which of a table's columns is which of ours."""

import re
from collections.abc import Sequence
from typing import Any

from topicshift.ingest.documents import Kind, NeedsOptionError, Options

# Each of our columns, with the other names that it goes by.
COLUMNS: dict[Kind, dict[str, tuple[str, ...]]] = {
    "emails": {
        "sent_at": (
            *("sent", "date_sent", "sent_date", "sent_on", "sent_date_time", "date", "date_time"),
            *("timestamp", "received", "received_at", "date_received", "received_date_time"),
        ),
        "body": ("text", "content", "message_body"),
        "raw": (),
        "message_id": ("internet_message_id", "id"),
        "thread_id": ("conversation_id",),
        "sender": ("from_address", "sender_address", "sender_email", "from"),
        "sender_name": ("from_name",),
        "subject": (),
        "mailbox": (),
        "sensitivity": (),
    },
    "transcripts": {
        "held_at": ("date", "meeting_date", "call_date", "held_on", "date_time", "timestamp"),
        "body": ("text", "transcript", "content", "raw"),
        "transcript_id": ("meeting_id", "call_id", "id", "source_file", "file_name"),
        "title": ("subject",),
        "company": ("company_name", "ticker", "symbol"),
    },
}
DATE_COLUMN: dict[Kind, str] = {"emails": "sent_at", "transcripts": "held_at"}
NEVER_GUESSED = ("body", *DATE_COLUMN.values())
OUTLOOK_EXPORT = {"fromname", "fromaddress", "fromtype"}


def check_names(options: Options) -> None:
    for ours in options.columns:
        if ours not in COLUMNS[options.kind]:
            raise NeedsOptionError(
                f"--column takes ours=theirs, and {ours!r} is not one of ours. For {options.kind} "
                f"they are {', '.join(COLUMNS[options.kind])}."
            )


def resemblance(header: Sequence[Any], options: Options) -> int:
    """How many of a row's cells are names that we know, to tell the header from a title."""
    known = [*options.columns.values()]
    for ours, others in COLUMNS[options.kind].items():
        known += [ours, *others]
    return len(set(map(_plain, known)) & set(map(_plain, header)) - {""})


def locate(header: Sequence[Any], options: Options) -> dict[str, int]:
    """The position of each of our columns that the table has."""
    names = [_plain(cell) for cell in header]
    found = {}
    for ours, theirs in options.columns.items():
        if theirs in header or (theirs and _plain(theirs) in names):
            found[ours] = header.index(theirs) if theirs in header else names.index(_plain(theirs))
        elif theirs:
            raise NeedsOptionError(f"It has no column {theirs!r}. {_listed(header)}")
    free = [name if at not in found.values() else "" for at, name in enumerate(names)]
    for ours, others in COLUMNS[options.kind].items():
        if ours not in options.columns and (places := _places(ours, others, free)):
            if len(places) > 1 and ours in NEVER_GUESSED:
                rivals = " or ".join(repr(header[at]) for at in places)
                raise NeedsOptionError(f"{ours} could be {rivals}. Choose: --column {ours}=NAME.")
            found[ours] = places[0]
    if "raw" in options.columns and "raw" in found and "body" not in options.columns:
        found.pop("body", None)
    _require(found, header, options)
    return found


def _places(ours: str, others: tuple[str, ...], names: list[str]) -> list[int]:
    wanted = [ours] if _plain(ours) in names else others
    return [at for one in map(_plain, wanted) for at, name in enumerate(names) if name == one]


def _require(found: dict[str, int], header: Sequence[Any], options: Options) -> None:
    if "raw" in found:
        return
    dated = DATE_COLUMN[options.kind]
    missing = [ours for ours in ("body", dated) if ours not in found]
    if missing == [dated] and options.date:
        return
    if missing == [dated] and OUTLOOK_EXPORT.issubset(map(_plain, header)):
        raise NeedsOptionError(
            "It has no date: Outlook's CSV export leaves dates out. Export one period at a time "
            "and give its date with --date, add a sent_at column, or save the mail as .msg files."
        )
    if missing:
        advice = " ".join(f"--column {ours}=NAME" for ours in missing)
        whole = ", or whole messages with --column raw=NAME" if options.kind == "emails" else ""
        raise NeedsOptionError(
            f"It has no column {' or '.join(missing)}. Name yours with {advice}{whole}. "
            + _listed(header)
        )


def _listed(header: Sequence[Any]) -> str:
    names = [str(cell) for cell in header if cell not in (None, "")]
    if not names or any(len(name) > 40 or name.count(" ") > 3 for name in names):
        return "It seems to have no row of column names."
    return f"Its columns are {', '.join(map(repr, names[:30]))}."


def _plain(name: Any) -> str:
    return re.sub(r"[\W_]", "", str(name or "")[:200]).casefold()
