"""What `topicshift report` writes, and what a run prints."""

import html

import pytest
from command_line import topicshift

from topicshift import warehouse
from topicshift.report import write_report
from topicshift.report.brief import headlines

NO_FLAGS = "update {marts}.fct_changes set flag = null, headline_rank = null, is_crowded_out = 0"
LATEST = " where period = '2025Q2'"


def told(workspace, *changes):
    """The headlines and the report, after changes to what is published."""
    with warehouse.writing(workspace) as opened:
        for change in changes:
            opened.execute(change)
        write_report(workspace, opened, workspace.report_file)
        return headlines(opened), workspace.report_file.read_text(encoding="utf-8")


def test_the_anonymous_report_holds_no_sentence_name_mailbox_or_subject(demo_copy, query, top_rise):
    assert topicshift(demo_copy, "report", "--anonymous").returncode == 0
    anonymous, full = (
        html.unescape((demo_copy.reports_dir / name).read_text(encoding="utf-8"))
        for name in ("report-anonymous.html", "report.html")
    )
    assert top_rise["label"] in anonymous
    for table, column in [
        ("fct_sentences", "text"),
        ("fct_sentences", "author"),
        ("fct_sentences", "cohort"),
        ("fct_change_evidence", "title"),
    ]:
        rows = query(f"select distinct {column} as private from {{text}}.{table}")
        private = [row["private"] for row in rows if row["private"]]
        assert any(value in full for value in private)
        assert [value for value in private if value in anonymous] == []


def test_a_quiet_period_says_so(demo_copy):
    printed, report = told(demo_copy, NO_FLAGS)
    assert printed == "2025Q2 was quiet: no topic rose or fell clearly enough to be flagged."
    assert printed in report
    assert "<blockquote" not in report


def test_an_untested_period_is_not_called_quiet(demo_copy):
    untested = NO_FLAGS + ", z = null, no_score_reason = 'too few conversations'" + LATEST
    printed, report = told(demo_copy, untested)
    assert printed.startswith("2025Q2 was not tested: too few conversations.\n\nIn 2025Q1, ")
    assert "2025Q2 was quiet" not in report


def test_an_unfinished_period_is_marked_and_followed_by_the_last_finished_one(demo_copy):
    printed, report = told(
        demo_copy,
        "update {marts}.dim_periods set is_provisional = 1" + LATEST,
        "update {marts}.fct_changes set is_provisional = 1, is_seasonal = 1" + LATEST,
    )
    unfinished, finished = printed.split("\n\n")
    assert all(line.endswith("seasonal, provisional)") for line in unfinished.splitlines()[1:])
    assert finished.startswith("In 2025Q1, ")
    assert "provisional" not in finished
    assert "2025Q2*" in report


def test_the_heatmap_shows_as_many_topics_as_the_setting_says(demo_copy, copy_workspace):
    _, report = told(copy_workspace(demo_copy.root, heatmap_topics=3))
    top = report.partition('<div class="for-topics">')[2].partition('<div class="for-themes">')[0]
    assert top.count('<a class="name"') == 3


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["report"], "Nothing is published yet"),
        (["app"], "Nothing is published yet"),
        (["report", "--output", "dbt_project.yml"], "must end in .html"),
    ],
)
def test_a_refusal_names_its_cause(workspace, arguments, cause):
    result = topicshift(workspace, *arguments, timeout=300)
    assert result.returncode != 0
    assert cause in result.stderr
    assert "Traceback" not in result.stderr
