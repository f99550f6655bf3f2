import pandas as pd
import pytest
from scores.assigned import WATCH, Corpus, cell, topic


def decided(*decisions):
    corpus = Corpus().mail(count=100)
    corpus.topics += [
        topic(50, status="retired", successor_id=51),
        topic(51, status="retired", successor_id=7),
        topic(52, status="retired"),
    ]
    corpus.decisions = decisions
    return corpus


def test_decisions_are_applied_and_scores_recomputed_from_counts(score):
    corpus = decided(
        ("1", "merge", "2"),
        ("2", "merge", "9"),
        (" 3", "Rename ", "Cloud costs"),
        ("4", "hide", None),
        ("5", "regroup", "Mine"),
        ("6", "rename", "topic 8"),
    )
    changes, topics, heatmap = score(corpus, "fct_changes", "dim_topics", "topic_heatmap")
    topics = topics.set_index("topic_id")
    assert not {1, 2, 50, 51, 52} & set(topics.index)
    assert list(topics.label[[3, 6, 8]]) == ["Cloud costs", "topic 8 (6)", "topic 8 (8)"]
    assert cell(changes, 4).no_score_reason == "hidden"
    assert 4 not in set(heatmap[heatmap.level == "topic"].subject_id)
    mine = cell(changes, topics.theme_id[5], level="theme")
    assert (mine.label, mine.z) == ("Mine", cell(changes, 5).z)

    corpus.decisions = corpus.decisions[2:]
    for sentence in corpus.sentences:
        sentence["topic_id"] = 9 if sentence["topic_id"] in (1, 2) else sentence["topic_id"]
    pd.testing.assert_series_equal(cell(score(corpus), 9), cell(changes, 9))


def test_decisions_follow_a_topic_through_refits(score):
    corpus = decided(
        ("50", "rename", "Old name"),
        ("51", "rename", "Newer name"),
        ("50", "regroup", "Inherited"),
        ("3", "merge", "50"),
        ("51", "merge", "7"),
        ("52", "hide", None),
    )
    topics, sentences = score(corpus, "dim_topics", "fct_sentence_topics")
    heir = topics.set_index("topic_id").loc[7]
    assert (heir.label, heir.theme) == ("Newer name", "Inherited")
    assert heir.sentences == sum(s["topic_id"] in (3, 7) for s in corpus.sentences)
    assert heir.sentences == (sentences.topic_id == 7).sum()
    assert not topics.is_hidden.any()


@pytest.mark.parametrize(
    ("decisions", "problem"),
    [
        ([("999", "hide", None)], "unknown topic"),
        ([("cloud", "hide", None)], "unknown topic"),
        ([("1", "merge", "999")], "unknown topic"),
        ([("1", "delete", None)], "unknown action"),
        ([("1", "rename", " ")], "no value"),
        ([("1", "rename", "A"), ("1", "rename", "B")], "conflict"),
        ([("1", "merge", "1")], "self merge"),
        ([("1", "merge", str(WATCH))], "watch"),
    ],
)
def test_a_bad_decision_is_named(score, decisions, problem):
    assert set(score(decided(*decisions), "int_decisions").problem) == {problem}
