import pandas as pd
import pytest
from scores.assigned import LAST, QUARTERS, Corpus, cell


def test_an_empty_period_keeps_its_place_in_the_baseline(score):
    changes = score(Corpus().mail([q for q in QUARTERS if q != "2019Q3"], count=60))
    assert cell(changes, 0, "2019Q3").sentences == 0
    baseline = changes.query("level == 'topic' and scope == 'all' and '2019Q2' <= period < @LAST")
    totals = (baseline.sentences / baseline.share).groupby(baseline.period).max()
    expected = baseline[baseline.subject_id == 0].sentences.sum() / totals.sum()
    assert cell(changes, 0).baseline_share == pytest.approx(expected)


def test_a_row_without_a_score_says_why(score):
    corpus = Corpus().mail(QUARTERS[:4], count=60).mail([LAST], count=2).calls([LAST])
    changes = score(corpus)
    assert changes.z.isna().all()
    assert cell(changes, 0, "2019Q4").no_score_reason == "not enough earlier periods"
    assert cell(changes, 0, "2020Q1").no_score_reason == "no text in the period"
    assert cell(changes, 0, scope="transcript").no_score_reason == "no text in the baseline"
    assert cell(changes, 0).no_score_reason == "too few comparable conversations"


def test_junk_dates_are_reported_and_stay_out_of_the_calendar(score):
    corpus = Corpus().mail(count=30).mail(["1979-12-31"], count=200)
    corpus.mail(["2024-05", "2244-01", "2244-02", "2244-03"], count=20)
    periods, coverage, sentences = score(
        corpus, "dim_periods", "fct_coverage", "fct_sentence_topics"
    )
    assert sorted(periods.period) == QUARTERS
    (junk,) = coverage[coverage.is_in_calendar == 0].itertuples()
    assert (junk.documents, junk.first_at.year, junk.last_at.year) == (280, 1979, 2244)
    assert coverage.documents.sum() == len(corpus.documents)
    assert sentences.period.isna().sum() == junk.modelled_sentences


def test_a_corpus_that_resumes_after_years_is_not_junk(score):
    periods = score(Corpus().mail(["2015Q4", *QUARTERS], count=40), "dim_periods")
    assert (periods.period.min(), periods.period.max(), len(periods)) == ("2015Q4", LAST, 19)


def test_the_running_period_is_provisional_and_so_are_its_flags(score):
    now = pd.Timestamp.now("UTC").tz_localize(None).to_period("Q")
    corpus = Corpus().mail([str(now - back) for back in range(1, 5)])
    changes = score(corpus.mail([str(now.start_time.date())], scale={0: 6}))
    assert set(changes[changes.is_provisional == 1].period) == {str(now)}
    assert cell(changes, 0, str(now)).flag == "rise"


def test_calls_that_always_end_mid_quarter_are_not_provisional(score):
    months = [str(pd.Period(quarter).asfreq("M", "start")) for quarter in QUARTERS]
    assert not score(Corpus().calls(months), "dim_periods").is_provisional.any()


@pytest.mark.parametrize(
    ("period", "expected"),
    [
        ("month", ["2020-06 2020-06-01 2020-06-30", "2020-07 2020-07-01 2020-07-31"]),
        ("quarter", ["FY2020Q4 2020-04-01 2020-06-30", "FY2021Q1 2020-07-01 2020-09-30"]),
        ("year", ["FY2020 2019-07-01 2020-06-30", "FY2021 2020-07-01 2021-06-30"]),
    ],
)
def test_periods_follow_the_fiscal_year(score, period, expected):
    corpus = Corpus()
    corpus.add(pd.Timestamp("2020-06-30 23:59:59"), [0])
    corpus.add(pd.Timestamp("2020-07-01 00:00:00"), [0, 0])
    periods, changes = score(
        corpus, "dim_periods", "fct_changes", period=period, fiscal_year_start_month=7
    )
    bounds = periods.sort_values("period_number")[["period", "period_start", "period_end"]]
    assert list(bounds.astype(str).agg(" ".join, axis=1)) == expected
    assert [cell(changes, 0, row.split()[0]).sentences for row in expected] == [1, 2]
