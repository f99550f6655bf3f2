"""Copies of the Power BI project and the Tableau workbook that read this workspace's marts."""

import hashlib
import shutil
from pathlib import Path

from pyarrow.parquet import read_schema

from topicshift import warehouse
from topicshift.bi import power_bi, tableau
from topicshift.bi.sources import EVIDENCE, HEATMAP, Files, Server, Source
from topicshift.export import export_table
from topicshift.workspace import Workspace

TOOLS = {"power-bi": power_bi.render, "tableau": tableau.render}
# Holds a digest of the folder as it was written, to tell whether anyone has saved work in it.
STAMP = ".topicshift-digest"


def default_folder(workspace: Workspace) -> Path:
    return workspace.reports_dir / "bi"


def prepare_source(workspace: Workspace, folder: Path, anonymous: bool) -> Source:
    """The server, or fresh exports: a BI tool cannot share a DuckDB file with a run."""
    if workspace.connection.get("type") == "sqlserver":
        return Server.of(workspace.connection)
    data = folder.resolve() / "data"
    tables = [HEATMAP] if anonymous else [HEATMAP, EVIDENCE]
    with warehouse.reading(workspace) as opened:
        for table in tables:
            export_table(opened, table, data / f"{table}.parquet")
            export_table(opened, table, data / f"{table}.csv")
    if anonymous:
        remove_text(folder)
    return Files(data, {table: read_schema(data / f"{table}.parquet") for table in tables})


def write_copy(tool: str, source: Source, folder: Path, anonymous: bool) -> bool:
    """False, with nothing written, if the tool's folder holds someone's work."""
    copy, files = folder / tool, TOOLS[tool](source, anonymous)
    if _is_edited(copy):
        return False
    draft = folder / f".{tool}.partial"
    shutil.rmtree(draft, ignore_errors=True)
    for path, content in files.items():
        (draft / path).parent.mkdir(parents=True, exist_ok=True)
        (draft / path).write_bytes(content)
    (draft / STAMP).write_bytes(_digest(draft))
    if copy.exists():
        shutil.rmtree(copy)
    draft.rename(copy)
    return True


def remove_text(folder: Path) -> None:
    """Delete the exported sentences, and the copy of them that Power BI Desktop keeps."""
    for path in [*folder.glob(f"data/{EVIDENCE}.*"), *folder.glob("power-bi/*/.pbi/cache.abf")]:
        path.unlink()


def _is_edited(copy: Path) -> bool:
    if not copy.exists():
        return False
    return not (copy / STAMP).exists() or (copy / STAMP).read_bytes() != _digest(copy)


def _digest(copy: Path) -> bytes:
    digest = hashlib.sha256()
    for path in sorted(copy.rglob("*")):
        if path.is_file() and path.name != STAMP:
            digest.update(path.relative_to(copy).as_posix().encode() + path.read_bytes())
    return digest.hexdigest().encode()
