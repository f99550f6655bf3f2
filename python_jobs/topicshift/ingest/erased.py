"""Keeps out what `topicshift forget` has erased."""

import re

from topicshift.erasure.passages import MARK, Redactor
from topicshift.ingest.stored_row import StoredRow
from topicshift.warehouse import Warehouse


class Erased:
    def __init__(self, warehouse: Warehouse) -> None:
        rows = warehouse.rows("select kind, identifier from {store}.erasures")
        self._people = {row["identifier"] for row in rows if row["kind"] == "person"}
        self._documents = {row["identifier"] for row in rows if row["kind"] == "document"}
        self._redactor = Redactor.of(warehouse)
        names = "|".join(map(re.escape, self._people))
        self._turn = re.compile(rf"(?im)^({names}):[ \t]+\S.*") if names else None

    def covers(self, row: StoredRow) -> bool:
        authors = {(row.get(column) or "").lower() for column in ("sender", "sender_name")}
        return row["source_key"] in self._documents or bool(authors & self._people)

    def redact(self, body: str) -> str:
        body = self._redactor(body)
        return self._turn.sub(rf"\1: {MARK}", body) if self._turn else body

    @property
    def anything(self) -> bool:
        return bool(self._people or self._documents)
