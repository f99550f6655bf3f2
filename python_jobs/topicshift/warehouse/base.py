"""Reading and writing tables, the same way on every warehouse."""

from __future__ import annotations

import logging
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from datetime import UTC, datetime
from typing import TYPE_CHECKING, Any

from sqlalchemy import Connection, CursorResult, Engine, text

if TYPE_CHECKING:
    import pandas as pd
    import pyarrow as pa

LAYERS = ("raw", "store", "work", "marts", "text")
BATCH_ROWS = 50_000

# After a failure that we report, the pool would add a traceback for each connection it resets.
logging.getLogger("sqlalchemy.pool").setLevel(logging.CRITICAL)


class Warehouse(ABC):
    """SQL names its schemas `{raw}`, `{store}`, `{work}`, `{marts}` and `{text}`.

    Values go in as `:name` parameters, never as SQL. Outside `transaction`, each call commits.
    """

    def __init__(self, engine: Engine, schema: str) -> None:
        self.engine = engine
        self.schemas = {layer: f"{schema}_{layer}" for layer in LAYERS}
        self._connection = engine.connect()

    def close(self) -> None:
        self._connection.close()
        self.engine.dispose()

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All of the block's writes, or none. An inner block joins the outer one."""
        if self._connection.in_transaction():
            yield
        else:
            with self._connection.begin():
                yield

    def execute(self, sql: str, **params: Any) -> None:
        with self.transaction():
            self._run(self._connection, sql, params)

    def rows(self, sql: str, **params: Any) -> list[dict[str, Any]]:
        """A small result, without the cost of importing pandas."""
        with self.transaction():
            return [dict(row) for row in self._run(self._connection, sql, params).mappings()]

    def scalar(self, sql: str, **params: Any) -> Any:
        with self.transaction():
            return self._run(self._connection, sql, params).scalar()

    def read(self, sql: str, **params: Any) -> pd.DataFrame:
        with self.transaction(), self._run(self._connection, sql, params) as result:
            return self._arrow(result, BATCH_ROWS).read_all().to_pandas()

    def batches(self, sql: str, size: int = BATCH_ROWS, **params: Any) -> Iterator[pd.DataFrame]:
        with self.stream(sql, size, **params) as reader:
            for batch in reader:
                yield batch.to_pandas()

    @contextmanager
    def stream(
        self, sql: str, size: int = BATCH_ROWS, **params: Any
    ) -> Iterator[pa.RecordBatchReader]:
        """A result in batches. It comes over a second connection, which sees only committed rows.

        On SQL Server, reading a table that the open transaction has written waits for ever.
        """
        with self.engine.connect() as connection, self._run(connection, sql, params) as result:
            yield self._arrow(result, size)

    def tables(self, layer: str) -> list[str]:
        # No parameter: DuckDB imports pandas to bind one, which doubles a short command's time.
        found = self.rows(
            "select TABLE_SCHEMA as owner, TABLE_NAME as name from INFORMATION_SCHEMA.TABLES"
        )
        return sorted(row["name"] for row in found if row["owner"] == self.schemas[layer])

    def columns(self, layer: str, *names: str) -> list[tuple[str, str]]:
        """Each table and column of a layer that has one of these names."""
        found = self.rows(
            "select TABLE_NAME as owner, COLUMN_NAME as name from INFORMATION_SCHEMA.COLUMNS"
            " where TABLE_SCHEMA = :schema",
            schema=self.schemas[layer],
        )
        return sorted((row["owner"], row["name"]) for row in found if row["name"] in names)

    def compact(self) -> None:  # noqa: B027 - a server's files are out of a client's reach
        """Leave no deleted text in the warehouse's free space."""

    def replace(self, table: str, frame: pd.DataFrame) -> None:
        with self.transaction():
            self.execute(f"delete from {table}")
            self.append(table, frame)

    def quote(self, name: str) -> str:
        return self.engine.dialect.identifier_preparer.quote_identifier(name)

    def _sql(self, sql: str) -> str:
        return sql.format_map({layer: self.quote(name) for layer, name in self.schemas.items()})

    def _run(self, connection: Connection, sql: str, params: dict[str, Any]) -> CursorResult:
        return connection.execute(text(self._sql(sql)), params)

    @abstractmethod
    def append(self, table: str, frame: pd.DataFrame) -> None:
        """Add rows to a table such as `{raw}.emails`, matching columns by name."""

    @abstractmethod
    def copy_table(self, name: str, source: str, destination: str, key: Sequence[str] = ()) -> None:
        """Replace a table in the layer `destination` with the one in `source`.

        Rows that agree on `key` are equal, and may be left in place.
        """

    @abstractmethod
    def exclusive(self) -> AbstractContextManager[None]:
        """Keep every other writer out. The lock dies with its process."""

    @abstractmethod
    def _arrow(self, result: CursorResult, size: int) -> pa.RecordBatchReader: ...


def utc_now() -> datetime:
    """The time as the stored tables hold it."""
    return datetime.now(UTC).replace(tzinfo=None, microsecond=0)
