"""The score models under dbt itself, with their contracts, data tests and unit tests."""

import pytest
from scores.assigned import LAST, QUARTERS, Corpus

from topicshift import warehouse
from topicshift.dbt_runner import TEXT_MODELS, Dbt
from topicshift.errors import TopicshiftError

LAYERS = {"fct_documents": "work", "fct_sentences": "work", "assignments": "store"}


@pytest.fixture(scope="module")
def dbt(new_workspace):
    dbt = Dbt(new_workspace())
    dbt.build("--select", TEXT_MODELS, "--exclude-resource-type", "test")
    corpus = Corpus().mail(QUARTERS[:-1]).mail([LAST], scale={0: 5})
    tables = corpus.tables()
    with warehouse.writing(dbt.workspace) as tables_of:
        for name, layer in (LAYERS | {"topics": "store"}).items():
            tables_of.append(f"{{{layer}}}.{name}", tables[name].to_pandas())
    return dbt


def decide(dbt, *lines):
    seed = dbt.workspace.seed_file("topic_decisions")
    seed.write_text("\n".join(["topic_id,action,value", *lines, ""]), encoding="utf-8")


def test_a_build_passes_its_own_tests_and_flags_the_renamed_rise(dbt):
    decide(dbt, "0,rename,Tariffs", "2,merge,3")
    dbt.invoke(
        "build",
        "--select",
        "+fct_topic_periods +topic_heatmap +fct_coverage +fct_change_drivers",
        "--exclude",
        TEXT_MODELS,
    )
    with warehouse.reading(dbt.workspace) as tables:
        flagged = tables.rows(
            "select label, period, flag from {work}.fct_topic_periods where flag is not null"
        )
    assert flagged == [{"label": "Tariffs", "period": LAST, "flag": "rise"}]


@pytest.mark.parametrize(
    ("lines", "advice"),
    [
        (["999,hide,", "1,erase,"], "(?s)(?=.*does not exist)(?=.*other than rename)"),
        (["1,merge,2", "2,merge,3", "3,merge,1"], "go round in a circle"),
    ],
)
def test_a_bad_decision_stops_the_build_and_says_what_to_mend(dbt, lines, advice):
    decide(dbt, *lines)
    with pytest.raises(TopicshiftError, match=advice):
        dbt.build("--select", "+int_merges")


def test_the_lineage_runs_through_the_python_job(dbt):
    parents = dbt.manifest.nodes["model.topicshift.int_topic_job"].depends_on.nodes
    assert {"model.topicshift.fct_sentences", "source.topicshift.topic_job.assignments"} <= {
        *parents
    }
