"""One warehouse suffers every fault in turn, beside a twin that suffers none."""

import sys

import pytest
from command_line import killed, topicshift
from published import differing, published

from topicshift import warehouse
from topicshift.demo.corpus import Corpus
from topicshift.stages import TITLES

WAREHOUSE = "topicshift.warehouse.embedded:DuckDBWarehouse"
DBT_MODEL = "dbt.task.run:ModelRunner"
KILLS = [
    ("sentences", (DBT_MODEL, "execute", 7)),
    ("topics", (WAREHOUSE, "append", 1)),
    ("results", (DBT_MODEL, "execute", 5)),
    ("results", (WAREHOUSE, "copy_table", 6)),
]
CORRECTION = "The corrected figure for the steel tariffs is far higher than we had thought."


@pytest.fixture(scope="module")
def changes(tmp_path_factory):
    """A file of late mail, and one corrected message."""
    late = Corpus(seed=1).emails().query("'2025-04-01' <= sent_at").head(40)
    corrected = Corpus().emails().head(1).assign(body=CORRECTION)
    folder = tmp_path_factory.mktemp("changes")
    late.to_csv(folder / "late.csv", index=False)
    corrected.to_csv(folder / "corrected.csv", index=False)
    return folder


def change(workspace, changes):
    assert topicshift(workspace, "load", "emails", changes).returncode == 0
    with warehouse.writing(workspace) as opened:
        opened.execute("delete from {raw}.transcripts where title like '%Toys 2024Q1%'")


@pytest.fixture(scope="module")
def undisturbed(demo_workspace, copy_workspace, changes):
    workspace = copy_workspace(demo_workspace.root)
    change(workspace, changes)
    result = topicshift(workspace, "run")
    assert result.returncode == 0, result.stderr
    return workspace


def test_late_corrected_and_deleted_rows_are_picked_up(demo_workspace, undisturbed):
    before, after = published(demo_workspace), published(undisturbed)
    assert len(after["fct_documents"]) == len(before["fct_documents"]) + 40 - 1
    assert any(CORRECTION in row for row in after["fct_sentences"])
    assert any("Toys 2024Q1" in row for row in before["fct_sentences"])
    assert not any("Toys 2024Q1" in row for row in after["fct_sentences"])


def test_what_was_published_stays_beside_the_restated_figures(demo_workspace, undisturbed):
    cells = "where level = 'topic' and scope = 'all' and period = '2025Q2' order by subject_id"
    with warehouse.reading(demo_workspace) as opened:
        then = opened.read(f"select share from {{marts}}.fct_changes {cells}").share.tolist()
    with warehouse.reading(undisturbed) as opened:
        now = opened.read(f"select share from {{marts}}.fct_changes {cells}").share.tolist()
        history = opened.read(f"select * from {{marts}}.fct_published_history {cells}")
    first = history[history.publication == 1]
    assert first.share.tolist() == then != now
    assert first.restated_share.tolist() == now
    assert set(history.publication) == {1, 2}


def test_no_fault_shows_readers_a_mixture_or_changes_the_result(demo_copy, changes, undisturbed):
    before = published(demo_copy)
    killed(demo_copy, (WAREHOUSE, "append", 1), "load", "emails", changes)
    assert "Waiting: nothing" in topicshift(demo_copy, "status").stdout
    change(demo_copy, changes)

    if sys.platform != "win32":
        full = topicshift(demo_copy, "run", preexec_fn=fill_the_disk)
        assert full.returncode == 1
        assert "Traceback" not in full.stderr
        assert not differing(published(demo_copy), before)

    for stage, point in KILLS:
        assert last_stage(killed(demo_copy, point, "run")) == TITLES[stage]
        assert not differing(published(demo_copy), before)

    report = demo_copy.report_file.read_bytes()
    assert (
        last_stage(killed(demo_copy, ("topicshift.report", "render", 1), "run")) == TITLES["report"]
    )
    assert demo_copy.report_file.read_bytes() == report

    assert topicshift(demo_copy, "run").returncode == 0
    assert not differing(published(demo_copy), published(undisturbed))
    assert demo_copy.report_file.read_bytes() != report


def test_a_second_writer_is_refused(workspace):
    with warehouse.writing(workspace):
        second = topicshift(workspace, "run")
    assert second.returncode == 4
    assert "Another topicshift command" in second.stderr


def fill_the_disk():
    import resource

    resource.setrlimit(resource.RLIMIT_FSIZE, (4 << 20, 4 << 20))


def last_stage(result):
    return [line for line in result.stderr.splitlines() if line.endswith(" ...")][-1][:-4]
