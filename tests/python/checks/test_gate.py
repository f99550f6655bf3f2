import re
from dataclasses import replace

import pytest
import yaml
from click.testing import CliRunner

from topicshift import warehouse
from topicshift.checks import data_docs_file, run_checks
from topicshift.cli import cli
from topicshift.errors import FailedChecksError, TopicshiftError
from topicshift.pipeline import Pipeline


def published(opened):
    return {
        table: opened.rows(f"select count(*), bit_xor(hash(t)) from {{{layer}}}.{table} as t")
        for layer in ("marts", "text")
        for table in opened.tables(layer)
    }


def check(workspace):
    return CliRunner().invoke(cli, ["check", "--project-dir", str(workspace.root)])


def test_a_critical_failure_keeps_the_last_marts_and_says_what_to_do(demo_copy):
    with warehouse.writing(demo_copy) as opened:
        before = published(opened)
        opened.execute("update {store}.assignments set topic_id = -1 where sentence_id % 50 > 0")
        with pytest.raises(FailedChecksError, match=r"in 2025Q2 have no topic.*--refit") as failure:
            Pipeline(demo_copy, opened).run()
        assert published(opened) == before

        suggested = yaml.safe_load(re.search(r'--vars "(.*?)"', str(failure.value))[1])
        run_checks(replace(demo_copy, overrides=suggested), opened)
    assert check(demo_copy).exception.exit_code == 3


def test_data_docs_hold_no_text_and_load_nothing(demo_copy):
    with warehouse.writing(demo_copy) as opened:
        opened.execute("update {work}.fct_sentences set text = 'Project Zanzibar</div>'")
        opened.execute("update {work}.fct_documents set title = 'Zanzibar', cohort = 'Zanzibar'")
    result = check(demo_copy)
    page = data_docs_file(demo_copy).read_text(encoding="utf-8")

    assert "still hold markup" in page
    assert "markup_share" in page
    assert "Zanzibar" not in page + result.output + str(result.exception)
    assert not re.search(r"<script|<link|src=|url\(|https?:", page)


def test_healthy_data_passes_without_a_warning(demo_copy):
    result = check(demo_copy)
    assert result.exit_code == 0
    assert result.output.startswith("The last run's data is fit to publish.")


def test_check_before_any_run_says_to_run(workspace):
    with pytest.raises(TopicshiftError, match="topicshift run"):
        raise check(workspace).exception


def test_a_misspelt_check_is_refused(new_workspace):
    with pytest.raises(TopicshiftError, match=r"markupp.*leftover_markup"):
        _ = new_workspace(check_limits={"markupp": {"critical": 1}}).settings
