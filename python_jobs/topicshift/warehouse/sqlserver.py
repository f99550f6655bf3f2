"""SQL Server and Azure SQL."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import date, datetime
from decimal import Decimal
from itertools import groupby
from operator import itemgetter
from typing import TYPE_CHECKING, Any

import pyarrow as pa
from sqlalchemy import CursorResult

from topicshift.errors import BusyError
from topicshift.warehouse.base import Warehouse
from topicshift.warehouse.odbc import engine_for

if TYPE_CHECKING:
    import pandas as pd

# pyodbc holds a whole batch in memory, with every column at its full width.
INSERT_ROWS = 2_000
ARROW_TYPES = {
    bool: pa.bool_(),
    bytearray: pa.binary(),
    date: pa.date32(),
    datetime: pa.timestamp("us"),
    float: pa.float64(),
    int: pa.int64(),
    str: pa.string(),
}
COLUMNS = """
    select name, user_type_id, max_length, scale, collation_name, is_nullable
    from sys.columns where object_id = object_id(:table) order by column_id
"""
INDEXES = """
    select i.name, i.type_desc, c.name as column_name
    from sys.indexes as i
    inner join sys.index_columns as k on k.object_id = i.object_id and k.index_id = i.index_id
    inner join sys.columns as c on c.object_id = k.object_id and c.column_id = k.column_id
    where i.object_id = object_id(:table) and k.key_ordinal > 0
    order by i.index_id, k.key_ordinal
"""
LOCK = "@Resource = :name, @LockOwner = 'Session'"


class SqlServerWarehouse(Warehouse):
    def __init__(self, output: dict[str, Any]) -> None:
        super().__init__(engine_for(output), output["schema"])

    def append(self, table: str, frame: pd.DataFrame) -> None:
        columns = ", ".join(map(self.quote, frame.columns))
        marks = ", ".join("?" * len(frame.columns))
        insert = f"insert into {self._sql(table)} ({columns}) values ({marks})"
        with self.transaction():
            for start in range(0, len(frame), INSERT_ROWS):
                batch = pa.Table.from_pandas(frame.iloc[start : start + INSERT_ROWS], None, False)
                rows = zip(*(column.to_pylist() for column in batch.columns), strict=True)
                self._connection.exec_driver_sql(insert, list(rows))

    def copy_table(self, name: str, source: str, destination: str, key: Sequence[str] = ()) -> None:
        """A table whose columns still fit is refilled, and so keeps its grants."""
        original, copy = f"{{{source}}}.{name}", f"{{{destination}}}.{name}"
        with self.transaction():
            if self._describe(COLUMNS, copy) != self._describe(COLUMNS, original):
                self._create_schema(destination)
                self._create_like(original, copy)
            self.execute(f"truncate table {copy}")
            self.execute(f"insert into {copy} with (tablock) select * from {original}")

    @contextmanager
    def exclusive(self) -> Iterator[None]:
        name = self.schemas["store"]
        self.execute(
            f"exec sp_getapplock {LOCK}, @LockMode = 'Exclusive', @LockTimeout = 0", name=name
        )
        if self.scalar("select applock_mode('public', :name, 'Session')", name=name) == "NoLock":
            raise BusyError(
                "Another topicshift command is writing to this warehouse. Try again when it has "
                "finished; the lock clears itself if that command dies."
            )
        try:
            yield
        finally:
            # Closing is not enough: the driver may keep the session in its pool.
            self.execute(f"exec sp_releaseapplock {LOCK}", name=name)

    def _describe(self, query: str, table: str) -> list[dict[str, Any]]:
        return self.rows(query, table=self._sql(table))

    def _create_schema(self, layer: str) -> None:
        if self.scalar("select schema_id(:name)", name=self.schemas[layer]) is None:
            self.execute(f"create schema {{{layer}}}")

    def _create_like(self, original: str, copy: str) -> None:
        self.execute(f"drop table if exists {copy}")
        self.execute(f"select top 0 * into {copy} from {original}")
        indexes = groupby(self._describe(INDEXES, original), itemgetter("name", "type_desc"))
        for (name, kind), keys in indexes:
            columns = ", ".join(self.quote(key["column_name"]) for key in keys)
            self.execute(f"create {kind} index {self.quote(name)} on {copy} ({columns})")

    def _arrow(self, result: CursorResult, size: int) -> pa.RecordBatchReader:
        description: Any = result.cursor.description
        schema = pa.schema(
            (name, pa.decimal128(38, scale) if kind is Decimal else ARROW_TYPES[kind])
            for name, kind, *_, scale, _ in description
        )
        batches = (
            pa.record_batch(list(map(list, zip(*rows, strict=True))), schema=schema)
            for rows in result.partitions(size)
        )
        return pa.RecordBatchReader.from_batches(schema, batches)
