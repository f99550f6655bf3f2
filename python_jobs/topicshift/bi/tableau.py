"""The Tableau workbook in bi/tableau, pointed at a source."""

from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

import pyarrow as pa

from topicshift.bi.sources import EVIDENCE, Files, Server, Source
from topicshift.workspace import PACKAGE_DIR

TEMPLATE = PACKAGE_DIR / "bi" / "tableau" / "topicshift.twb"
EVIDENCE_PARTS = {EVIDENCE, "Evidence", "[ShowEvidence]"}
DATATYPES = {
    pa.types.is_integer: "integer",
    pa.types.is_floating: "real",
    pa.types.is_date: "date",
    pa.types.is_timestamp: "datetime",
}

ElementTree.register_namespace("user", "http://www.tableausoftware.com/xml/user")


def render(source: Source, anonymous: bool) -> dict[Path, bytes]:
    workbook = ElementTree.parse(TEMPLATE).getroot()
    if anonymous:
        _drop_evidence(workbook)
    for datasource in workbook.iterfind("datasources/datasource"):
        table = datasource.attrib["name"]
        [connection] = datasource.findall("connection/named-connections/*/connection")
        [relation] = datasource.findall("connection/relation")
        if isinstance(source, Files):
            _point_at_file(source, table, connection, relation)
        else:
            _point_at_server(source, table, connection, relation)
    ElementTree.indent(workbook)
    return {Path(TEMPLATE.name): ElementTree.tostring(workbook, "utf-8", xml_declaration=True)}


def _drop_evidence(workbook: Element) -> None:
    for parent in list(workbook.iter()):
        parent[:] = [
            child
            for child in parent
            if child.get("name", child.get("datasource")) not in EVIDENCE_PARTS
        ]
    for unfiltered in workbook.iterfind("actions/action/command/param[@name='exclude']"):
        unfiltered.set("value", "Heatmap")


def _point_at_server(server: Server, table: str, connection: Element, relation: Element) -> None:
    connection.attrib.update(
        server=server.address,
        dbname=server.database,
        authentication="sspi" if server.windows_login else "sqlserver",
        sslmode="require" if server.encrypt else "",
    )
    relation.set("table", f"[{server.schema_of(table).replace(']', ']]')}].[{table}]")


def _point_at_file(files: Files, table: str, connection: Element, relation: Element) -> None:
    connection.attrib = {
        "class": "textscan",
        "directory": files.folder.as_posix(),
        "filename": f"{table}.csv",
    }
    relation.attrib.update(name=f"{table}.csv", table=f"[{table}#csv]")
    # Declared, so that Tableau guesses neither the types nor, from the reader's locale, the format.
    layout = {"character-set": "UTF-8", "header": "yes", "locale": "en_US", "separator": ","}
    columns = SubElement(relation, "columns", layout)
    for ordinal, field in enumerate(files.tables[table]):
        datatype = next((name for is_a, name in DATATYPES.items() if is_a(field.type)), "string")
        SubElement(columns, "column", datatype=datatype, name=field.name, ordinal=str(ordinal))
