"""Where the BI files read the marts. Neither kind holds a login: the BI tool asks its reader."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pyarrow as pa

from topicshift.errors import TopicshiftError

HEATMAP = "topic_heatmap"
EVIDENCE = "fct_change_evidence"
LAYERS = {HEATMAP: "marts", EVIDENCE: "text"}
DEFAULT_PORT = 1433


@dataclass(frozen=True)
class Server:
    address: str
    database: str
    schema: str
    windows_login: bool
    encrypt: bool

    @classmethod
    def of(cls, output: dict[str, Any]) -> "Server":
        """From a target in profiles.yml, read as dbt-sqlserver reads it."""
        host = output.get("host") or output.get("server")
        if not (host and output.get("database") and output.get("schema")):
            raise TopicshiftError("The target needs a host, database and schema in profiles.yml.")
        port = str(output.get("port") or DEFAULT_PORT)
        is_complete = "\\" in host or port == str(DEFAULT_PORT)
        return cls(
            address=host if is_complete else f"{host},{port}",
            database=str(output["database"]),
            schema=str(output["schema"]),
            windows_login=bool(output.get("windows_login") or output.get("trusted_connection")),
            encrypt=output.get("encrypt") is not False,
        )

    def schema_of(self, table: str) -> str:
        return f"{self.schema}_{LAYERS[table]}"


@dataclass(frozen=True)
class Files:
    """A folder that holds each table as Parquet and as CSV."""

    folder: Path
    tables: dict[str, pa.Schema]


Source = Server | Files
