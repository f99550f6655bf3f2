"""DuckDB, in a file in the workspace."""

from __future__ import annotations

import glob
import shutil
import time
from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import TYPE_CHECKING, Any

import duckdb
from duckdb_sqlalchemy import ConnectionWrapper
from sqlalchemy import CursorResult, create_engine

from topicshift.errors import BusyError, TopicshiftError
from topicshift.files import replacing
from topicshift.warehouse.base import Warehouse

if TYPE_CHECKING:
    import pandas as pd
    import pyarrow as pa

# The app and `export` hold the file for moments, so a writer outwaits them.
WRITER_PATIENCE_SECONDS = 30
# Beyond this DuckDB works on disk. Its own limit is four fifths of the machine.
MEMORY_LIMIT = "4GB"


class DuckDBWarehouse(Warehouse):
    def __init__(self, root: Path, output: dict[str, Any], read_only: bool) -> None:
        if output.get("path", ":memory:") == ":memory:":
            raise TopicshiftError("The DuckDB target needs a `path` to a file in profiles.yml.")
        self.path = root / Path(output["path"]).expanduser()
        # dbt shares this process's open database only if both ask for the same options.
        self._options = output.get("config_options") or {}
        self._memory_limit = (
            {"memory_limit": MEMORY_LIMIT} | self._options | (output.get("settings") or {})
        )["memory_limit"]
        self._connect(read_only)
        engine = create_engine(
            f"duckdb:///{self.path.name}",
            creator=lambda: ConnectionWrapper(self._database.cursor()),
            hide_parameters=True,
        )
        super().__init__(engine, output.get("schema", "main"))

    def close(self) -> None:
        super().close()
        self._database.close()

    def append(self, table: str, frame: pd.DataFrame) -> None:
        import pyarrow as pa

        if frame.empty:
            return
        driver: Any = self._connection.connection.driver_connection
        rows = pa.Table.from_pandas(frame, preserve_index=False)
        # DuckDB holds what is registered until the commit, so the reader lets go as it is read.
        batches = rows.to_batches()
        released = (batches.pop(0) for _ in range(len(batches)))
        with self.transaction():
            driver.register("incoming", pa.RecordBatchReader.from_batches(rows.schema, released))
            self.execute(f"insert into {table} by name select * from incoming")
            driver.unregister("incoming")

    def copy_table(self, name: str, source: str, destination: str, key: Sequence[str] = ()) -> None:
        original, copy = f"{{{source}}}.{name}", f"{{{destination}}}.{name}"
        if key and name in self.tables(destination) and self._shape(original) == self._shape(copy):
            same = " and ".join(f"a.{column} = b.{column}" for column in key)
            self.execute(f"delete from {copy} a where not exists (from {original} b where {same})")
            self.execute(f"insert into {copy} from {original} a anti join {copy} b on {same}")
        else:
            self.execute(f"create schema if not exists {{{destination}}}")
            self.execute(f"create or replace table {copy} as from {original}")

    def compact(self) -> None:
        """DuckDB keeps deleted rows in its file, so the live ones move to a new file."""
        name = self.quote(self.scalar("select current_database()"))
        with replacing(self.path) as draft:
            for leftover in draft.parent.glob(f"{glob.escape(draft.name)}*"):
                leftover.unlink()
            self._database.execute(f"attach {duckdb.ConstantExpression(str(draft))} as compacted")
            self._database.execute(f"copy from database {name} to compacted")
            self._database.execute("checkpoint compacted; detach compacted; checkpoint")
            self.close()
        # A run that was killed while it worked on disk leaves text there.
        if (spilled := Path(f"{self.path}.tmp")).exists():
            shutil.rmtree(spilled)
        self._connect(read_only=False)
        self._connection = self.engine.connect()

    def exclusive(self) -> AbstractContextManager[None]:
        return nullcontext()  # DuckDB locks its file.

    def _shape(self, table: str) -> list[dict[str, Any]]:
        return self.rows(f"select column_name, column_type from (describe {table})")

    def _connect(self, read_only: bool) -> None:
        self._database = _open(self.path, self._options, read_only)
        self._database.execute(f"set memory_limit = '{self._memory_limit}'")

    def _arrow(self, result: CursorResult, size: int) -> pa.RecordBatchReader:
        cursor: Any = result.cursor
        return cursor.to_arrow_reader(size)


def _open(path: Path, config: dict[str, Any], read_only: bool) -> duckdb.DuckDBPyConnection:
    if read_only and not path.exists():
        raise TopicshiftError(f"There is no warehouse at {path}. Run `topicshift init` first.")
    deadline = time.monotonic() + (0 if read_only else WRITER_PATIENCE_SECONDS)
    while True:
        try:
            return duckdb.connect(str(path), read_only=read_only, config=config)
        except duckdb.IOException as error:
            if not any(sign in str(error) for sign in ("set lock", "another process")):
                raise TopicshiftError(f"Cannot open the warehouse: {error}") from None
            if time.monotonic() >= deadline:
                raise BusyError(
                    f"Another process is using {path}, such as a run or a SQL client. "
                    "Try again when it has finished."
                ) from None
            time.sleep(0.05)
