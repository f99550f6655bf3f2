import subprocess
import sys
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from topic_corpus import about, assigned, labels, put_sentences, rows, run_job, topic_of

from topicshift import warehouse
from topicshift.language.word_lists import words_of
from topicshift.topics import store
from topicshift.topics.catalogue import Event, active_topics
from topicshift.topics.continuity import carry_ids
from topicshift.topics.job import forget_vanished
from topicshift.topics.surges import surging_in_any_quarter

LATER = "2024-04-01"


def more_of_the_same():
    return about(["tariffs", "hiring", "dividends", "deals", "wireless", "food"], 40, LATER)


def versions(opened):
    return [row["reason"] for row in opened.rows("select * from {store}.models order by 1")]


def test_more_of_the_same_needs_no_model_library(fitted_root, copy_workspace, corpus):
    workspace = copy_workspace(fitted_root)
    with warehouse.writing(workspace) as opened:
        before = assigned(opened)
        put_sentences(opened, pd.concat([corpus, more_of_the_same()]))
    script = f"""
import sys
from topic_corpus import assigned, store, update_topics
from topicshift import warehouse, workspace
space = workspace.Workspace({str(workspace.root)!r})
with warehouse.writing(space) as opened:
    update_topics(space, opened)
    assert store.load_model(opened).version == 1
    assigned(opened).to_parquet(space.root / "after.parquet")
assert not {{"torch", "bertopic", "spacy", "numba"}} & sys.modules.keys()
"""
    subprocess.run([sys.executable, "-c", f"import sys; sys.path = {sys.path}{script}"], check=True)
    after = pd.read_parquet(workspace.root / "after.parquet")
    assert after.topic_id[before.index].equals(before.topic_id)
    assert topic_of(after.drop(before.index), "tariffs") == topic_of(before, "tariffs")


def test_a_new_subject_is_found_and_looked_for_in_earlier_text_too(fitted, corpus):
    workspace, opened = fitted
    old_labels = labels(opened)
    early = rows(["The first COVID-19 cases led to COVID-19 tests and lockdowns."], "early")
    before = run_job(workspace, opened, pd.concat([corpus, early]))
    everything = pd.concat([corpus, early, more_of_the_same(), about(["virus"], 60, LATER)])
    after = run_job(workspace, opened, everything)

    virus = topic_of(after, "virus")
    assert (topic_of(before, "early"), topic_of(after, "early")) == (-1, virus)
    assert labels(opened) == old_labels | {virus: labels(opened)[virus]}
    assert "COVID-19" in labels(opened)[virus]
    assert (after.topic_id[before.index] == before.topic_id).mean() > 0.99
    assert run_job(workspace, opened, everything).equals(after)
    assert versions(opened) == ["fit", "new topics"]


@pytest.mark.parametrize("setting", [{}, {"min_similarity": 0.6}])
def test_a_new_topic_leaves_the_rows_that_assigning_afresh_gives(fitted, corpus, setting):
    workspace, opened = fitted
    # The model has not met these words, so the second is too short to be modelled.
    early = rows(
        ["COVID-19 lockdowns hit the tariffs and the hiring.", "Lockdowns. Vaccines."], "early"
    )
    watch = {"watch_list": [("Treats", "chocolate")]}
    run_job(workspace, opened, pd.concat([corpus, early]), **watch)
    everything = pd.concat([corpus, early, more_of_the_same(), about(["virus"], 60, LATER)])

    def stored():
        run_job(replace(workspace, overrides=setting), opened, everything, **watch)
        tables = (*store.READ_TABLES, "watch_matches")
        return [opened.rows(f"select * from {{store}}.{table} order by all") for table in tables]

    extended = stored()
    assert versions(opened)[-1] == "new topics"
    assert early.sentence_id[1] in assigned(opened).index
    store.delete_assignments(opened)
    assert stored() == extended


def test_a_new_topic_joins_the_map_and_moves_nothing(fitted, corpus):
    def places():
        topics = active_topics(store.load_catalogue(fitted[1]))
        return {t.topic_id: (t.x, t.y) for t in topics}, store.map_points(fitted[1])

    old_topics, old_points = places()
    after = run_job(*fitted, pd.concat([corpus, more_of_the_same(), about(["virus"], 60, LATER)]))
    topics, points = places()

    virus = topics.pop(topic_of(after, "virus"))
    assert topics == old_topics
    assert len(points.merge(old_points)) == len(old_points)
    added = points[~points.sentence_id.isin(old_points.sentence_id)]
    assert set(after.subject[added.sentence_id]) == {"virus"}
    assert np.allclose(added[["x", "y"]], virus, atol=0.05 * np.ptp(old_points.x))


def test_a_first_fit_finds_a_subject_that_one_quarter_mentions_beside_others(workspace):
    subjects = ["tariffs", "hiring", "dividends", "litigation"]
    before, during = (about(subjects, 150, start) for start in ("2024-01-01", "2024-04-01"))
    hit = during.index % 6 == 0
    during.loc[hit, "text"] = "In the coronavirus pandemic lockdown: " + during.text[hit]
    with warehouse.writing(workspace) as opened:
        sentences = run_job(workspace, opened, pd.concat([before, during]))
    mentions = sentences.text.str.contains("coronavirus")
    is_about_it = mentions.groupby(sentences.topic_id).transform("mean") > 0.9
    assert is_about_it[mentions].mean() > 0.5


def test_a_first_fit_finds_a_place_that_is_often_named_beside_other_subjects(workspace):
    corpus = about(["tariffs", "hiring", "dividends", "litigation"], 300)
    hit = corpus.index % 15 == 0
    corpus.loc[hit, "text"] = "On Brazil and Sao Paulo: " + corpus.text[hit].str.split(",").str[0]
    with warehouse.writing(workspace) as opened:
        run_job(workspace, opened, corpus)
        assert [label for label in labels(opened).values() if "Brazil" in label or "Paulo" in label]


def test_one_long_thread_neither_hides_a_surge_nor_makes_one():
    quiet = (
        rows(["rates"] * 3_000, "quiet", "2024-01-01"),
        rows(["rates"] * 1_000, "", "2024-04-01"),
    )
    thread = rows(["merger picnic"] * 200, "thread", "2024-04-01", per_conversation=200)
    many = rows(["merger"] * 20, "many", "2024-04-01", per_conversation=1)
    sentences = pd.concat([*quiet, thread, many], ignore_index=True)
    assert surging_in_any_quarter(sentences, words_of(sentences.text, str)) == {"merger"}


def test_a_short_sentence_is_read_once_and_forgotten_when_it_goes(fitted, corpus):
    opened = fitted[1]
    assert store.count_sentences(opened, store.NEW) == 0
    run_job(*fitted, corpus[corpus.subject != "short"])
    kept = opened.read("select sentence_id from {store}.short_sentences").sentence_id
    assert not kept.isin(corpus.sentence_id[corpus.subject == "short"]).any()


def test_one_meeting_makes_no_new_topic(fitted, corpus):
    meeting = about(["virus"], 60, LATER, per_conversation=60)
    run_job(*fitted, pd.concat([corpus, more_of_the_same(), meeting]))
    assert versions(fitted[1]) == ["fit"]


def test_a_refit_keeps_ids_and_labels_and_never_reuses_an_id(fitted, corpus):
    workspace, opened = fitted
    before, old_labels = assigned(opened), labels(opened)
    changed = pd.concat([corpus[corpus.subject != "litigation"], about(["freight"], 60, LATER)])
    after = run_job(workspace, opened, changed, refit=True)

    gone, born = topic_of(before, "litigation"), topic_of(after, "freight")
    assert born == max(old_labels) + 1
    del old_labels[gone]
    assert labels(opened) == old_labels | {born: labels(opened)[born]}
    assert (after.topic_id == before.topic_id.reindex(after.index)).sum() > 0.97 * (len(after) - 60)
    events = opened.read("select * from {store}.topic_events where model_version = 2")
    changes = events[events.event != "kept"]
    assert dict(zip(changes.event, changes.topic_id, strict=True)) == {
        "born": born,
        "retired": gone,
    }


def test_a_new_stop_word_leaves_labels_and_words(fitted, corpus):
    food = topic_of(assigned(fitted[1]), "food")
    after = run_job(*fitted, corpus, stop_words=["Nestlé"])
    assert topic_of(after, "food") == food
    assert "Nestlé" not in str(active_topics(store.load_catalogue(fitted[1])))


def test_a_new_threshold_assigns_again_without_a_fit(fitted, corpus):
    workspace, opened = fitted
    after = run_job(replace(workspace, overrides={"min_similarity": 0.8}), opened, corpus)
    assert after.similarity[after.topic_id >= 0].min() >= 0.8
    lower = run_job(replace(workspace, overrides={"min_similarity": 0.05}), opened, corpus)
    assert (lower.topic_id >= 0).sum() > (after.topic_id >= 0).sum()
    assert versions(opened) == ["fit", "settings", "settings"]


def test_other_words_are_chosen_without_a_fit(fitted, corpus):
    workspace, opened = fitted
    before, old_labels = assigned(opened), labels(opened)
    workspace = replace(workspace, overrides={"word_method": "keybert", "topic_words": 3})
    assert run_job(workspace, opened, corpus).equals(before)
    assert labels(opened) == old_labels
    assert {len(topic.words) for topic in store.load_catalogue(opened).values()} == {3}
    assert versions(opened) == ["fit", "settings"]


def test_splits_and_merges_are_recorded():
    old = np.repeat([0, 0, 1, 2, 3, -1], [12, 8, 10, 5, 5, 5])
    new = np.repeat([0, 1, 2, 2, -1, 3], [12, 8, 10, 5, 5, 5])
    ids, events = carry_ids(old, new, [0, 1, 2, 3], first_free_id=9)
    assert ids == {0: 0, 1: 9, 2: 1, 3: 10}
    assert set(events) == {
        Event("kept", 0),
        Event("kept", 1),
        Event("split", 9, 0),
        Event("born", 10),
        Event("merged", 2, 1),
        Event("retired", 3),
    }


def test_words_that_only_vanished_text_had_are_forgotten(fitted, corpus):
    workspace, opened = fitted
    before = run_job(workspace, opened, corpus, watch_list=[("Treats", "chocolate")])
    remaining = corpus[corpus.subject != "food"]
    put_sentences(opened, remaining)

    gone = forget_vanished(opened)
    assert {"nestlé", "chocolate"} <= gone
    assert not {"tariff", "tariffs", "m&a"} & gone
    for table in opened.tables("store"):
        stored = str(opened.rows(f"select * from {{store}}.{table}")).lower()
        assert "nestl" not in stored
        assert "chocolate" not in stored
    for table in store.SENTENCE_TABLES:
        ids = opened.read(f"select sentence_id from {{store}}.{table}").sentence_id
        assert ids.isin(remaining.sentence_id).all()
    after = run_job(workspace, opened, remaining)
    assert after.topic_id.equals(before.topic_id[after.index])


def test_a_failure_while_writing_leaves_the_last_result(fitted, corpus, monkeypatch):
    workspace, opened = fitted
    before, append = assigned(opened), opened.append

    def full_disk(table, frame):
        if table.endswith("assignments"):
            raise OSError("No space left on device")
        append(table, frame)

    monkeypatch.setattr(opened, "append", full_disk)
    with pytest.raises(OSError, match="No space"):
        run_job(replace(workspace, overrides={"min_similarity": 0.8}), opened, corpus)
    assert assigned(opened).equals(before)
    assert versions(opened) == ["fit"]
