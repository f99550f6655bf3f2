"""Real changes, and what is said about them."""

import pandas as pd
import pytest
from scores.assigned import LAST, QUARTERS, WATCH, Corpus, cell, flags

BEFORE = QUARTERS[:-1]
THREE_YEARS = [str(quarter) for quarter in pd.period_range("2018Q1", "2020Q4", freq="Q")]


def rise(**columns):
    return Corpus().mail(BEFORE, **columns).mail([LAST], scale={0: 5}, **columns)


def test_a_topic_that_vanishes_has_a_row_of_zeros_and_falls(score):
    changes = score(Corpus().mail(BEFORE, scale={0: 3}).mail([LAST], scale={0: 0}))
    gone = cell(changes, 0)
    assert (gone.sentences, gone.conversations, gone.authors, gone.share) == (0, 0, 0, 0)
    assert flags(changes) == {(0, LAST, "fall")}


def test_a_topic_from_nothing_is_a_new_rise_even_among_ten_companies(score):
    changes = score(Corpus().calls(BEFORE, scale={0: 0}).calls([LAST], scale={0: 3}))
    assert flags(changes) == {(0, LAST, "rise")}
    assert (cell(changes, 0).is_new, cell(changes, 0).headline_rank) == (1, 1)


@pytest.mark.parametrize(
    "columns",
    [{}, {"cohort": "the only one"}, {"author": None}, {"author": "the only one"}],
    ids=str,
)
def test_a_rise_is_found_whatever_is_known_of_its_writers(score, columns):
    changes = score(rise(**columns))
    assert flags(changes) == {(0, LAST, "rise")}
    assert (cell(changes, 0).is_new, cell(changes, 0).is_seasonal) == (0, 0)


def test_a_rise_is_found_when_no_cohort_recurs(score):
    corpus = rise()
    for document in corpus.documents:
        document["cohort"] = f"company {document['document_id']}"
    assert flags(score(corpus)) == {(0, LAST, "rise")}


def test_each_source_and_level_is_scored_against_one_threshold(score):
    corpus = rise().calls()
    corpus.watched = [sentence for sentence in corpus.sentences if sentence["topic_id"] == 0]
    changes = score(corpus)
    assert flags(changes, scope="email") == {(0, LAST, "rise")}
    assert flags(changes, scope="transcript") == set()
    assert flags(changes, "watch", "email") == {(WATCH, LAST, "rise")}
    latest = changes[changes.period == LAST]
    assert latest.threshold.nunique() == 1
    sentences = latest.groupby(["level", "scope"]).sentences.sum()
    assert sentences["theme", "all"] == sentences["topic", "all"]
    assert sentences["topic", "all"] == sentences["topic"].drop("all").sum()


def test_a_theme_gathers_the_evidence_of_its_topics(score):
    changes = score(Corpus().mail(BEFORE).mail([LAST], scale=dict.fromkeys(range(4, 8), 2)))
    assert flags(changes, "theme") == {(4, LAST, "rise")}
    assert cell(changes, 4, level="theme").z > max(cell(changes, n).z for n in range(4, 8))


def test_a_surge_is_one_rise_and_its_end_one_fall(score):
    corpus = Corpus().calls(QUARTERS[:4], range(80))
    corpus.calls(["2020Q1"], range(80), scale={0: 60, 9: 0}).calls([LAST], range(80), scale={9: 0})
    changes = score(corpus)
    surge = {(0, "2020Q1", "rise"), (9, "2020Q1", "fall")}
    assert flags(changes) == surge | {(0, LAST, "fall"), (9, LAST, "fall")}
    crowded = changes[(changes.level == "topic") & (changes.scope == "all")]
    assert crowded[crowded.period == "2020Q1"].is_crowded_out.sum() >= 20
    assert (crowded[crowded.period == LAST].withheld_reason == "others fell").any()


def test_a_surge_of_text_without_a_topic_flags_nothing(score):
    corpus = Corpus().mail(count=1000)
    for _ in range(2000):
        corpus.add(LAST, [-1] * 3)
    changes = score(corpus)
    assert changes.is_crowded_out.any()
    assert changes.flag.isna().all()


def january_guidance():
    corpus = Corpus()
    for quarter in THREE_YEARS:
        scale = {0: 6 if quarter.endswith("Q1") else 1, 5: 6 if quarter == "2020Q1" else 1}
        corpus.mail([quarter], count=500, scale=scale)
    return corpus


def test_a_change_that_returns_every_year_is_seasonal_and_ranks_last(score):
    changes = score(january_guidance())
    for year in ("2019Q1", "2020Q1"):
        assert (cell(changes, 0, year).flag, cell(changes, 0, year).is_seasonal) == ("rise", 1)
    one_off = cell(changes, 5, "2020Q1")
    assert (one_off.flag, one_off.is_seasonal, one_off.headline_rank) == ("rise", 0, 1)


def test_a_seasonal_baseline_expects_the_yearly_change(score):
    changes = score(january_guidance(), baseline="seasonal")
    assert flags(changes) == {(5, "2020Q1", "rise")}
    assert cell(changes, 0, "2019Q1").baseline_share == cell(changes, 0, "2018Q1").share


def test_later_data_changes_nothing_earlier(score):
    corpus = rise().calls()
    before = score(corpus)
    corpus.mail(["2020Q3", "2021Q2"], scale={0: 9, 1: 0}, cohorts=range(9)).calls(["2020Q3"])
    corpus.add("2020Q3", [0] * 9, conversation_id=corpus.documents[1700]["conversation_id"])
    after = score(corpus)
    key = ["level", "subject_id", "scope", "period"]
    earlier = after[after.period <= LAST].set_index(key).sort_index()
    assert flags(before)
    pd.testing.assert_frame_equal(
        earlier, before.set_index(key).sort_index(), check_exact=True, check_dtype=False
    )


def test_drivers_and_evidence_lead_to_who_made_the_change(score):
    corpus = Corpus().mail(BEFORE, scale={8: 4}).mail([LAST], scale={8: 0})
    for number in range(80):
        corpus.add(LAST, [0, 0], cohort="mailbox 2", author=f"trader {number % 8}")
    drivers, evidence = score(corpus, "fct_change_drivers", "fct_change_evidence")
    cell_of = "level == 'topic' and scope == 'all' and subject_id == {}".format
    drivers = drivers.query(cell_of(0)).set_index(["driver_type", "driver_rank"]).sort_index()
    top = drivers.loc["cohort", 1]
    assert top.driver == "mailbox 2"
    assert top.contribution > 0.8
    assert top.sentences > 160 > 40 > top.expected_sentences
    assert set(drivers.loc["author"].driver[:8]) == {f"trader {n}" for n in range(8)}

    topic_of = {sentence["sentence_id"]: sentence["topic_id"] for sentence in corpus.sentences}
    for subject, periods in ((0, {LAST}), (8, set(BEFORE))):
        quotes = evidence.query(cell_of(subject))
        assert quotes.title.nunique() == quotes.author.nunique() == len(quotes) == 5
        assert set(quotes.sentence_id.map(topic_of)) == {subject}
        assert set(quotes.occurred_at.dt.to_period("Q").astype(str)) <= periods


def test_a_pleasantry_stays_out_of_headlines_themes_and_the_heatmap(score):
    corpus = Corpus().mail(BEFORE).mail([LAST], scale={0: 6, 13: 6})
    corpus.topics[0]["kind"] = "pleasantry"
    changes, heatmap = score(corpus, "fct_changes", "topic_heatmap")
    assert cell(changes, 0).flag == "rise"
    assert pd.isna(cell(changes, 0).headline_rank)
    theme = cell(changes, 0, level="theme")
    assert theme.sentences == sum(cell(changes, n).sentences for n in (1, 2, 3))
    drawn = heatmap.query("level == 'topic' and scope == 'all'")
    assert len(drawn) == 20 * len(QUARTERS)
    assert 0 not in set(drawn.subject_id)
    coloured = drawn.dropna(subset="flagged_log_odds")
    assert coloured[["subject_id", "row_rank", "period"]].to_numpy().tolist() == [[13, 1, LAST]]
