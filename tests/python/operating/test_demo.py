import json

import pandas as pd
import pytest
from command_line import topicshift

from topicshift import warehouse
from topicshift.demo.corpus import PLANTED, TRAPS, Corpus


@pytest.fixture(scope="module")
def flags(demo_workspace):
    """Each flag, with the demo subject that most of its topic's sentences are about."""
    with warehouse.reading(demo_workspace) as opened:
        flags = opened.read("select * from {marts}.fct_topic_periods where flag is not null")
        sentences = opened.read(
            "select topic_id, text from {text}.fct_sentences"
            " join {text}.fct_sentence_topics using (sentence_id)"
        )
    sentences["subject"] = sentences.text.map(Corpus().subject_of)
    subjects = sentences.dropna().groupby("topic_id").subject.agg(lambda s: s.mode()[0])
    return {(subjects.get(f.topic_id), f.period, f.flag) for f in flags.itertuples()}


@pytest.mark.parametrize("subject", PLANTED)
def test_each_planted_change_is_flagged(flags, subject):
    quarter, before, after = PLANTED[subject]
    assert (subject, quarter, "rise" if after > before else "fall") in flags


@pytest.mark.parametrize("trap", TRAPS)
def test_no_trap_is_flagged(flags, trap):
    assert TRAPS[trap][0] not in {subject for subject, _, _ in flags}


def test_nothing_else_is_flagged(flags):
    for subject, period, _ in flags:
        assert subject in PLANTED
        assert pd.Period(period) >= pd.Period(PLANTED[subject][0])


def test_the_run_ends_with_the_news_and_the_report(demo_workspace):
    printed = (demo_workspace.root.parent / "demo.out").read_text(encoding="utf-8")
    assert "2025Q2" in printed.replace(" ", "")
    assert "tariff" in printed.lower()
    assert printed.strip().endswith(str(demo_workspace.report_file))
    assert "synthetic" in demo_workspace.report_file.read_text(encoding="utf-8")


def test_status_shows_a_current_warehouse(demo_workspace):
    state = json.loads(topicshift(demo_workspace, "status", "--json").stdout)
    assert state["last_run"]["outcome"] == "published"
    assert state["waiting"] == []
    assert state["loaded"]["transcripts"]["documents"] == len(Corpus().transcripts())
    assert state["freshness"]["email"].startswith("2025-0")


def test_the_demo_keeps_out_of_a_folder_in_use(workspace):
    result = topicshift(workspace, "demo", workspace.root)
    assert result.returncode == 1
    assert "is not empty" in result.stderr
