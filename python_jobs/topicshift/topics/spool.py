"""Results wait on disk, so that memory is bounded and the transaction that writes them is short."""

from collections.abc import Iterator
from tempfile import TemporaryFile

import pandas as pd
import pyarrow as pa


class Spool:
    def __enter__(self) -> "Spool":
        self._file = TemporaryFile()
        self._parts: list[tuple[str, int]] = []
        return self

    def __exit__(self, *error: object) -> None:
        self._file.close()

    def add(self, tables: dict[str, pd.DataFrame]) -> None:
        for table, frame in tables.items():
            if not frame.empty:
                content = pa.ipc.serialize_pandas(frame, preserve_index=False)
                self._parts.append((table, self._file.write(content)))

    def __iter__(self) -> Iterator[tuple[str, pd.DataFrame]]:
        self._file.seek(0)
        for table, size in self._parts:
            yield table, pa.ipc.deserialize_pandas(self._file.read(size))
