import csv
import json
import shutil
import subprocess
from xml.etree import ElementTree

import pandas as pd
import pytest
import yaml
from click.testing import CliRunner
from tableaudocumentapi import Workbook

from topicshift import warehouse
from topicshift.bi import power_bi, remove_text
from topicshift.cli import cli

TARGET = {
    "type": "sqlserver",
    "host": "db.example.com",
    "port": 14330,
    "database": 'R&D "<2>" #(lf) é',
    "schema": "ts]x",
    "user": "the-job",
    "password": "hunter2",
    "client_secret": "hunter3",
}
MICROSOFT_TOOLS = [
    "@microsoft/powerbi-report-authoring-cli@0.1.4",
    "@microsoft/powerquery-parser@2.0.0",
]
PARSE_M = """
const { TaskUtils, DefaultSettings } = require("@microsoft/powerquery-parser");
const queries = JSON.parse(require("fs").readFileSync(0, "utf-8"));
Promise.all(queries.map((query) => TaskUtils.tryLexParse(DefaultSettings, query)))
  .then((tasks) => console.log(JSON.stringify(tasks.map(TaskUtils.isParseStageOk))));
"""


def bi(root, folder, *options):
    args = ["bi", "--project-dir", root, "--output", folder, *options]
    return CliRunner().invoke(cli, list(map(str, args)), catch_exceptions=False).output


def at_server(root, folder, *options, **target):
    profiles = {"topicshift": {"target": "prod", "outputs": {"prod": TARGET | target}}}
    (folder / "profiles.yml").write_text(yaml.safe_dump(profiles))
    output = bi(root, folder / "bi", "--profiles-dir", folder, *options)
    return folder / "bi", output


def model(folder):
    return json.loads((folder / "power-bi" / power_bi.MODEL).read_bytes())["model"]


def queries(folder):
    return {each["name"]: each["expression"] for each in model(folder)["expressions"]}


def workbook(folder):
    return folder / "tableau" / "topicshift.twb"


def contents(folder):
    return b"".join(path.read_bytes() for path in folder.rglob("*") if path.is_file())


@pytest.fixture
def root(demo_workspace):
    return demo_workspace.root


def test_a_server_is_named_as_text_and_without_its_login(root, tmp_path):
    folder, _ = at_server(root, tmp_path)

    assert queries(folder)["Server"].startswith('"db.example.com,14330" meta')
    assert queries(folder)["Database"].startswith('"R&D ""<2>"" #(#)(lf) é" meta')
    assert queries(folder)["TextSchema"].startswith('"ts]x_text" meta')
    sources = Workbook(str(workbook(folder))).datasources
    connections = [(c.server, c.dbname) for source in sources for c in source.connections]
    assert connections == [("db.example.com,14330", TARGET["database"])] * 2
    assert [r.get("table") for r in ElementTree.parse(workbook(folder)).iter("relation")] == [
        "[ts]]x_marts].[topic_heatmap]",
        "[ts]]x_text].[fct_change_evidence]",
    ]
    assert b"hunter" not in contents(folder)
    assert b"the-job" not in contents(folder)


def test_a_named_instance_and_a_windows_login(root, tmp_path):
    folder, _ = at_server(root, tmp_path, host=r"box\reports", windows_login=True)
    [connection] = Workbook(str(workbook(folder))).datasources[0].connections
    assert (connection.server, connection.authentication) == (r"box\reports", "sspi")


def test_duckdb_gets_files_that_match_the_marts(demo_workspace, tmp_path):
    bi(demo_workspace.root, tmp_path)
    data = tmp_path.resolve() / "data"
    with warehouse.reading(demo_workspace) as opened:
        heatmap = opened.read("select * from {marts}.topic_heatmap")

    pd.testing.assert_frame_equal(pd.read_parquet(data / "topic_heatmap.parquet"), heatmap)
    assert queries(tmp_path)["DataFolder"].startswith(f'"{data}" meta')
    assert b"Sql.Database" not in contents(tmp_path / "power-bi")
    for source in ElementTree.parse(workbook(tmp_path)).iterfind("datasources/datasource"):
        file = source.find(".//named-connection/connection").attrib
        with (tmp_path / file["directory"] / file["filename"]).open(encoding="utf-8-sig") as rows:
            header = next(csv.reader(rows))
        declared = {f"[{c.get('name')}]": c.get("datatype") for c in source.find(".//columns")}
        assert list(declared) == [f"[{name}]" for name in header]
        stored = [column for column in source.iterfind("column") if len(column) == 0]
        assert all(declared[column.get("name")] == column.get("datatype") for column in stored)


def test_anonymous_copies_neither_hold_nor_ask_for_text(root, tmp_path):
    bi(root, tmp_path)
    bi(root, tmp_path, "--anonymous")
    assert {path.stem for path in (tmp_path / "data").iterdir()} == {"topic_heatmap"}
    for tool in ("power-bi", "tableau"):
        assert b"evidence" not in contents(tmp_path / tool).lower()


def test_an_untouched_copy_is_pointed_anew_and_an_edited_one_is_kept(root, tmp_path):
    folder, _ = at_server(root, tmp_path)
    workbook(folder).write_text("a morning's work")
    _, output = at_server(root, tmp_path, host="other", port=1433)

    assert queries(folder)["Server"].startswith('"other" meta')
    assert workbook(folder).read_text() == "a morning's work"
    assert f"Kept {folder / 'tableau'}" in output


def test_removing_text_leaves_no_exported_sentence(root, tmp_path):
    bi(root, tmp_path)
    sentence = pd.read_parquet(tmp_path / "data" / "fct_change_evidence.parquet").text[0].encode()
    cache = tmp_path / "power-bi" / power_bi.MODEL.parent / ".pbi" / "cache.abf"
    cache.parent.mkdir()
    cache.write_bytes(sentence)
    remove_text(tmp_path)
    assert sentence not in contents(tmp_path)


@pytest.mark.skipif(not shutil.which("npm"), reason="Microsoft's validators need Node.js")
def test_microsofts_tools_accept_every_kind_of_copy(root, tmp_path):
    def run(*args, **options):
        command = [shutil.which(args[0]), *map(str, args[1:])]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, **options)

    run(
        "npm",
        "install",
        "--prefix=.",
        "--ignore-scripts",
        "--no-audit",
        *MICROSOFT_TOOLS,
        check=True,
    )
    validator = tmp_path / "node_modules/@microsoft/powerbi-report-authoring-cli/dist/cli.js"
    server, _ = at_server(root, tmp_path)
    bi(root, tmp_path / "files", "--anonymous")
    for folder in (server, tmp_path / "files"):
        report = run(
            "node", validator, "validate", "--no-schema", folder / "power-bi/topicshift.pbip"
        )
        verdict = json.loads(report.stdout)["data"]
        assert (verdict["errorCount"], verdict["warningCount"]) == (0, 0), report.stdout

        tables = [
            "\n".join(t["partitions"][0]["source"]["expression"]) for t in model(folder)["tables"]
        ]
        valid = [*queries(folder).values(), *tables]
        parsed = run("node", "-e", PARSE_M, input=json.dumps([*valid, '"unclosed']))
        assert json.loads(parsed.stdout) == [True] * len(valid) + [False]
