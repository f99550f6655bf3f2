"""SQL Server and Azure SQL, connected to as dbt-sqlserver connects."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date, datetime
from typing import Any

import pandas as pd
import pyarrow as pa
from dbt.adapters.contracts.connection import Connection
from dbt.adapters.sqlserver import SQLServerConnectionManager, SQLServerCredentials
from sqlalchemy import CursorResult, create_engine

from topicshift.errors import BusyError
from topicshift.warehouse.base import Warehouse

# pyodbc holds a whole batch in memory.
INSERT_ROWS = 5_000
ARROW_TYPES = {
    bool: pa.bool_(),
    bytearray: pa.binary(),
    date: pa.date32(),
    datetime: pa.timestamp("us"),
    float: pa.float64(),
    int: pa.int64(),
    str: pa.string(),
}


class SqlServerWarehouse(Warehouse):
    def __init__(self, output: dict[str, Any]) -> None:
        credentials = SQLServerCredentials.from_dict(SQLServerCredentials.translate_aliases(output))
        engine = create_engine(
            "mssql+pyodbc://",
            creator=lambda: _connect(credentials),
            fast_executemany=True,
            hide_parameters=True,
        )
        super().__init__(engine, output["schema"])

    def append(self, table: str, frame: pd.DataFrame) -> None:
        columns = ", ".join(map(self.quote, frame.columns))
        marks = ", ".join("?" * len(frame.columns))
        insert = f"insert into {self._sql(table)} ({columns}) values ({marks})"
        with self.transaction():
            for start in range(0, len(frame), INSERT_ROWS):
                batch = frame.iloc[start : start + INSERT_ROWS].astype(object)
                values = batch.where(batch.notna(), None).itertuples(index=False, name=None)
                self._connection.exec_driver_sql(insert, list(values))

    def copy_table(self, name: str, source: str, destination: str) -> None:
        if self.scalar("select schema_id(:name)", name=self.schemas[destination]) is None:
            self.execute(f"create schema {{{destination}}}")
        self.execute(f"drop table if exists {{{destination}}}.{name}")
        self.execute(f"select * into {{{destination}}}.{name} from {{{source}}}.{name}")

    @contextmanager
    def exclusive(self) -> Iterator[None]:
        granted = self.scalar(
            "set nocount on; declare @granted int; exec @granted = sp_getapplock "
            "@Resource = :name, @LockMode = 'Exclusive', @LockOwner = 'Session', @LockTimeout = 0; "
            "select @granted",
            name=self.schemas["store"],
        )
        if granted < 0:
            raise BusyError("Another topicshift command is writing to this warehouse. Try later.")
        yield

    def _arrow(self, result: CursorResult, size: int) -> pa.RecordBatchReader:
        description: Any = result.cursor.description
        schema = pa.schema((name, ARROW_TYPES[kind]) for name, kind, *_ in description)
        batches = (
            pa.record_batch(list(map(list, zip(*rows, strict=True))), schema=schema)
            for rows in result.partitions(size)
        )
        return pa.RecordBatchReader.from_batches(schema, batches)


def _connect(credentials: Any) -> Any:
    connection = Connection(type="sqlserver", name="topicshift", credentials=credentials)
    handle = SQLServerConnectionManager.open(connection).handle
    handle.autocommit = False
    return handle
