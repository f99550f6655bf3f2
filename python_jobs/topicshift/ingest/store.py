"""Writes documents and rejects to the raw tables, in batches."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import Any

from topicshift.ingest.documents import (
    Entry,
    Kind,
    NeedsOptionError,
    UnreadableError,
    as_unreadable,
)
from topicshift.ingest.erased import Erased
from topicshift.ingest.matching import Decision, Matcher, Outcome, Version
from topicshift.ingest.stored_row import COHORT_COLUMN, LONG, StoredRow, to_row
from topicshift.ingest.tally import Tally
from topicshift.ingest.text import clip, tidy
from topicshift.warehouse import Warehouse, utc_now

# SQL Server takes at most 2,100 parameters in a statement.
BATCH_ROWS = 2_000
BATCH_CHARACTERS = 16_000_000
KEPT_FOR_REVIEW = 20_000


class Store:
    """The caller holds the transaction, and calls `flush` before it ends."""

    def __init__(
        self, warehouse: Warehouse, kind: Kind, tally: Tally, erased: Erased, by_id: bool = False
    ) -> None:
        self._warehouse, self._kind, self._tally, self._by_id = warehouse, kind, tally, by_id
        self._table = f"{{raw}}.{kind}"
        self._erased = erased
        self._vouched: dict[int, str] = {}
        self._rows: list[tuple[StoredRow, str]] = []
        self._rejects: list[StoredRow] = []
        self._characters = 0

    def take(
        self, entry: Entry, file: str, cohort: str | None, date: datetime | None = None
    ) -> None:
        """`cohort` and `date` are for a document that has none of its own."""
        try:
            document = entry.parse(entry.content)
            document.moment = document.moment or date
            document.cohort = document.cohort or cohort
            row = to_row(document, self._kind)
        except Exception as error:
            self._reject(as_unreadable(error), file, entry.position, entry.content)
        else:
            self._add(row, file, entry.position)
        waiting = len(self._rows) + len(self._rejects)
        if waiting >= BATCH_ROWS or self._characters >= BATCH_CHARACTERS:
            self.flush()

    def _add(self, row: StoredRow, file: str, position: str) -> None:
        if self._erased.covers(row):
            self._tally.count(Outcome.ERASED)
            return
        self._rows.append((row | {"origin": _origin(file, position)}, file))
        self._characters += len(row["body"])

    def _reject(self, error: UnreadableError, file: str, position: str, content: Any) -> None:
        self._tally.count(Outcome.REJECTED, f"{_origin(file, position)}: {error}")
        self._tally.needs_option |= isinstance(error, NeedsOptionError)
        # What cannot be parsed cannot be told from an erased person's text.
        kept = None if content is None or self._erased.anything else _excerpt(content)
        self._rejects.append(
            {
                "kind": self._kind,
                "origin": _origin(file),
                "place": clip(position, 400),
                "reason": clip(tidy(str(error)), LONG),
                "content": kept,
                "rejected_at": utc_now(),
            }
        )

    def clear_rejects(self, files: Sequence[str]) -> None:
        """Reading a file again supersedes whatever was wrong with it before."""
        where = "from {raw}.rejects where kind = :kind"
        known = self._warehouse.rows(f"select distinct origin {where}", kind=self._kind)
        stale = {row["origin"] for row in known}.intersection(map(_origin, files))
        for marks, values in _lists(sorted(stale)):
            self._warehouse.execute(
                f"delete {where} and origin in ({marks})", kind=self._kind, **values
            )

    def flush(self) -> None:
        versions = [self._version(row) for row, _ in self._rows]
        matcher = Matcher(self._stored({v.key for v in versions}), self._vouched, self._by_id)
        decisions = matcher.decide(versions, [file for _, file in self._rows])
        fresh, obsolete, now = [], [], utc_now()
        for (row, file), decision in zip(self._rows, decisions, strict=True):
            self._tally.count(decision.outcome, _remark(row, file, decision))
            obsolete += [old.digest for old in decision.obsolete]
            if decision.occurrence:
                body = self._erased.redact(row["body"])
                fresh.append(
                    row | {"body": body, "occurrence": decision.occurrence, "loaded_at": now}
                )
        for marks, values in _lists(obsolete):
            self._warehouse.execute(
                f"delete from {self._table} where digest in ({marks})", **values
            )
        self._append(self._table, fresh)
        self._append("{raw}.rejects", self._rejects)
        self._rows, self._rejects, self._characters = [], [], 0

    def _stored(self, keys: set[str]) -> Iterator[Version]:
        for marks, values in _lists(sorted(keys)):
            rows = self._warehouse.rows(
                f"select source_key, {COHORT_COLUMN[self._kind]}, digest, text_digest, "
                "occasion_digest, origin, coalesce(occurrence, 1) as occurrence "
                f"from {self._table} where source_key in ({marks})",
                **values,
            )
            yield from map(self._version, rows)

    def _version(self, row: StoredRow) -> Version:
        return Version(
            row["source_key"],
            row[COHORT_COLUMN[self._kind]],
            row["digest"],
            row["text_digest"],
            row["occasion_digest"],
            row["origin"],
            row.get("occurrence", 0),
        )

    def _append(self, table: str, rows: list[StoredRow]) -> None:
        if rows:
            import pandas as pd

            self._warehouse.append(table, pd.DataFrame(rows, dtype=object))


def _remark(row: StoredRow, file: str, decision: Decision) -> str | None:
    """A document that meets another of the same id is named, unless it is its own file's edit."""
    others = [old.origin for old in decision.obsolete if not old.origin.startswith(file)]
    if decision.namesake:
        others = [decision.namesake.origin]
    return (
        f"{row['origin']} has the id {row['source_key']!r}, as has {'; '.join(others[:5])}"
        if others
        else None
    )


def _lists(values: Sequence[Any]) -> Iterator[tuple[str, dict[str, Any]]]:
    for start in range(0, len(values), BATCH_ROWS):
        named = {f"v{at}": value for at, value in enumerate(values[start : start + BATCH_ROWS])}
        yield ", ".join(f":{name}" for name in named), named


def _origin(file: str, position: str = "") -> str:
    return clip(tidy(f"{file}, {position}" if position else file), LONG)


def _excerpt(content: Any) -> str:
    if isinstance(content, dict):
        content = "\n".join(f"{name}: {_excerpt(value)}" for name, value in content.items())
    if isinstance(content, bytes):
        content = content[:KEPT_FOR_REVIEW].decode(errors="replace")
    return tidy(str(content)[:KEPT_FOR_REVIEW])
