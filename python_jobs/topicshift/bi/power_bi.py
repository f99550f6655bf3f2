"""The Power BI project in bi/power-bi, pointed at a source."""

import json
from pathlib import Path

from topicshift.bi.sources import EVIDENCE, HEATMAP, Files, Server, Source
from topicshift.workspace import PACKAGE_DIR

TEMPLATE = PACKAGE_DIR / "bi" / "power-bi"
MODEL = Path("topicshift.SemanticModel", "model.bim")
PAGE = Path("topicshift.Report", "definition", "pages", "changes", "page.json")
PARAMETER = 'meta [IsParameterQuery=true, Type="Text", IsParameterQueryRequired=true]'


def render(source: Source, anonymous: bool) -> dict[Path, bytes]:
    files = {p.relative_to(TEMPLATE): p.read_bytes() for p in TEMPLATE.rglob("*") if p.is_file()}
    database = json.loads(files[MODEL])
    model = database["model"]
    queries = {each["name"]: each["expression"] for each in model["expressions"]}
    queries = _at_files(source) if isinstance(source, Files) else queries | _at_server(source)
    if anonymous:
        queries.pop(EVIDENCE, None)
        model["tables"] = [table for table in model["tables"] if table["name"] != "Evidence"]
        _drop_visual(files, "evidence")
    model["expressions"] = [
        {"name": name, "kind": "m", "expression": query} for name, query in queries.items()
    ]
    return files | {MODEL: json.dumps(database, indent=2).encode()}


def _text(value: str) -> str:
    """In Power Query's M, a quote is doubled, and `#(` starts an escape."""
    escaped = value.replace("#(", "#(#)(").replace('"', '""')
    return '"' + "".join(c if c >= " " else f"#({ord(c):04X})" for c in escaped) + '"'


def _at_server(server: Server) -> dict[str, str]:
    return _parameters(
        Server=server.address,
        Database=server.database,
        MartsSchema=server.schema_of(HEATMAP),
        TextSchema=server.schema_of(EVIDENCE),
    )


def _at_files(files: Files) -> dict[str, str]:
    return _parameters(DataFolder=str(files.folder)) | {
        table: f'Parquet.Document(File.Contents(DataFolder & "\\{table}.parquet"))'
        for table in files.tables
    }


def _parameters(**values: str) -> dict[str, str]:
    return {name: f"{_text(value)} {PARAMETER}" for name, value in values.items()}


def _drop_visual(files: dict[Path, bytes], name: str) -> None:
    del files[PAGE.parent / "visuals" / name / "visual.json"]
    page = json.loads(files[PAGE])
    page["visualInteractions"] = [i for i in page["visualInteractions"] if name not in i.values()]
    files[PAGE] = json.dumps(page, indent=2).encode()
