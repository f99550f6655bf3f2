"""The shipped BI files, against dbt's catalog and against themselves."""

import json
import re
from xml.etree import ElementTree

import pytest
from tableaudocumentapi import Workbook

from topicshift.bi import power_bi, tableau
from topicshift.bi.sources import LAYERS
from topicshift.dbt_runner import Dbt

SCORES = {"z", "log_odds", "flagged_log_odds", "share", "baseline_share"}
# dbt's type, as Power BI and Tableau name it.
TYPES = {
    "VARCHAR": ("string", "string"),
    "INTEGER": ("int64", "integer"),
    "BIGINT": ("int64", "integer"),
    "DOUBLE": ("double", "real"),
    "TIMESTAMP": ("dateTime", "datetime"),
}
MODEL = json.loads((power_bi.TEMPLATE / power_bi.MODEL).read_bytes())["model"]
WORKBOOK = ElementTree.parse(tableau.TEMPLATE).getroot()


@pytest.fixture(scope="module")
def dbt(demo_workspace, copy_workspace):
    return Dbt(copy_workspace(demo_workspace.root))


@pytest.fixture(scope="module")
def catalog(dbt):
    nodes = dbt.invoke("docs", "generate", "--no-compile").nodes
    return {
        table: {c.name: c.type for c in nodes[f"model.topicshift.{table}"].columns.values()}
        for table in LAYERS
    }


def lines(expression):
    return expression if isinstance(expression, str) else "\n".join(expression)


def objects(node):
    if isinstance(node, dict):
        yield node
        node = list(node.values())
    if isinstance(node, list):
        for inner in node:
            yield from objects(inner)


def test_the_tables_are_exposed_and_read_from_their_published_schemas(dbt):
    for name in ("power_bi", "tableau"):
        exposure = dbt.manifest.exposures[f"exposure.topicshift.{name}"]
        nodes = [dbt.manifest.nodes[node] for node in exposure.depends_on.nodes]
        assert {node.name: node.config.meta["publish"] for node in nodes} == LAYERS


@pytest.mark.parametrize("table", MODEL["tables"], ids=lambda table: table["name"])
def test_power_bi_columns_are_in_the_catalog(catalog, table):
    query = lines(table["partitions"][0]["source"]["expression"])
    source, selection = re.search(r"SelectColumns\((\w+), \{(.*?)\}", query, re.DOTALL).groups()
    types = {name: TYPES[catalog[source][name]][0] for name in re.findall(r'"(\w+)"', selection)}
    for added, formula in re.findall(r'AddColumn\(\w+, "(\w+)", (.*)', query):
        assert set(re.findall(r"\[(\w+)\]", formula)) <= set(types)
        types[added] = "string"
    for column in table["columns"]:
        assert column["dataType"] == types[column["sourceColumn"]]


def test_power_bi_measures_and_visuals_name_fields_of_the_model():
    columns = {(t["name"], c["name"]) for t in MODEL["tables"] for c in t["columns"]}
    measures = {(t["name"], m["name"]): m for t in MODEL["tables"] for m in t["measures"]}
    # Power BI ignores case in names.
    names = [(table, name.lower()) for table, name in [*columns, *measures]]
    assert len(names) == len(set(names))

    for (home, _), measure in measures.items():
        for table, name in re.findall(r"(\w*)\[(.+?)\]", lines(measure["expression"])):
            assert (table, name) in columns if table else (home, name) in measures

    used = [
        (
            node[kind]["Expression"]["SourceRef"].get("Entity", "Cells"),
            node[kind]["Property"],
            known,
        )
        for path in power_bi.TEMPLATE.rglob("visual.json")
        for node in objects(json.loads(path.read_bytes()))
        for kind, known in (("Column", columns), ("Measure", measures))
        if kind in node
    ]
    assert {table for table, _, _ in used} == {table["name"] for table in MODEL["tables"]}
    assert [(table, name) for table, name, known in used if (table, name) not in known] == []


def test_power_bi_cannot_sum_a_score():
    assert MODEL["discourageImplicitMeasures"]
    for table in MODEL["tables"]:
        assert {column["summarizeBy"] for column in table["columns"]} == {"none"}
        assert all(column["isHidden"] for column in table["columns"] if column["name"] in SCORES)
        assert not re.search(r"SUM|AVERAGE", json.dumps(table["measures"]))


@pytest.mark.parametrize("table", LAYERS)
def test_tableau_fields_are_in_the_catalog(catalog, table):
    [source] = [s for s in Workbook(str(tableau.TEMPLATE)).datasources if s.name == table]
    for name, field in source.fields.items():
        if field.calculation:
            assert set(re.findall(r"\[(\w+)\]", field.calculation)) <= set(catalog[table])
        else:
            assert field.datatype == TYPES[catalog[table][name.strip("[]")]][1]

    text = tableau.TEMPLATE.read_text(encoding="utf-8")
    used = re.findall(rf"\[{table}\]\.\[(?:\w+:)?(\w+)(?::\w+)?\]", text)
    assert used
    assert {f"[{name}]" for name in used} <= set(source.fields)


def test_tableau_sheets_declare_what_they_use_as_their_source_does():
    for dependencies in WORKBOOK.iter("datasource-dependencies"):
        source = WORKBOOK.find(f"datasources/*[@name='{dependencies.get('datasource')}']")
        for column in dependencies.iterfind("column"):
            assert column.attrib == source.find(f"column[@name='{column.get('name')}']").attrib
    for sheet in WORKBOOK.iter("worksheet"):
        used = re.findall(r"\[\w+:\w+:\w+\]", ElementTree.tostring(sheet, "unicode"))
        assert set(used) == {instance.get("name") for instance in sheet.iter("column-instance")}


def test_tableau_cannot_sum_a_score():
    for column in WORKBOOK.iterfind("datasources/datasource/column"):
        if column.get("role") == "measure":
            assert "ATTR(" in column.find("calculation").get("formula")
    for score in SCORES:
        assert WORKBOOK.find(f"datasources/*/column[@name='[{score}]']").get("hidden") == "true"
