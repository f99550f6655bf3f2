import subprocess
import sys

import openpyxl
import pandas as pd
import pytest

from topicshift import warehouse
from topicshift.errors import TopicshiftError
from topicshift.export import export_table

FORMULA = '=HYPERLINK("x", "Nestlé 東京")'
HEAVY = {"bertopic", "dbt", "great_expectations", "numba", "onnxruntime", "spacy", "torch"}


@pytest.fixture(scope="module")
def opened(demo_workspace, copy_workspace):
    with warehouse.writing(copy_workspace(demo_workspace.root)) as opened:
        opened.execute("update {text}.fct_change_evidence set text = :text", text=FORMULA)
        yield opened


def test_parquet_holds_the_table_exactly(opened, tmp_path):
    export_table(opened, "fct_topic_periods", tmp_path / "out.parquet")
    expected = opened.read("select * from {marts}.fct_topic_periods")
    pd.testing.assert_frame_equal(pd.read_parquet(tmp_path / "out.parquet"), expected)


def test_a_sentence_is_no_formula_in_csv(opened, tmp_path):
    export_table(opened, "fct_change_evidence", tmp_path / "out.csv")
    assert set(pd.read_csv(tmp_path / "out.csv").text) == {f"'{FORMULA}"}


def test_xlsx_keeps_text_as_text_and_ids_whole(opened, tmp_path):
    export_table(opened, "FCT_CHANGE_EVIDENCE", tmp_path / "out.xlsx")
    columns = {
        c[0].value: c[1:] for c in openpyxl.load_workbook(tmp_path / "out.xlsx").active.columns
    }
    assert {(cell.value, cell.data_type) for cell in columns["text"]} == {(FORMULA, "s")}
    ids = opened.read("select sentence_id from {text}.fct_change_evidence").sentence_id
    assert {int(cell.value) for cell in columns["sentence_id"]} == set(ids)


@pytest.mark.parametrize(
    ("table", "name", "message"),
    [("emails; drop", "out.csv", "There are: dim_periods"), ("dim_topics", "out.doc", ".parquet")],
)
def test_a_bad_request_writes_nothing(opened, tmp_path, table, name, message):
    with pytest.raises(TopicshiftError, match=message):
        export_table(opened, table, tmp_path / name)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("command", ["--help", "status", "export dim_topics -o {out}"])
def test_quick_commands_import_no_model_library(demo_workspace, tmp_path, command):
    arguments = [word.format(out=tmp_path / "out.csv") for word in command.split()]
    result = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "topicshift", *arguments],
        cwd=demo_workspace.root,
        capture_output=True,
        text=True,
        check=True,
    )
    imported = {line.rpartition("|")[2].strip() for line in result.stderr.splitlines()}
    assert "click" in imported
    assert not imported & HEAVY
