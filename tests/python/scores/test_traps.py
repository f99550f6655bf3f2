"""Things that swell or shrink a count while people talk of what they always did."""

import pandas as pd
import pytest
from scores.assigned import LAST, QUARTERS, Corpus, cell

BEFORE = QUARTERS[:-1]


def long_thread():
    corpus = Corpus().mail()
    for _ in range(200):
        corpus.add(LAST, [0] * 3, conversation_id=-1)
    return corpus


def long_meeting():
    corpus = Corpus().calls()
    corpus.add(LAST, [0] * 900, source="transcript", cohort="company 1")
    return corpus


def mail_in_500_mailboxes():
    corpus = Corpus().mail()
    for number in range(500):
        corpus.add(LAST, [0] * 3, conversation_id=-1, author="chief", cohort=f"mailbox {number}")
    return corpus


def daily_report():
    corpus = Corpus().mail()
    for _ in range(90):
        corpus.add(LAST, [0] * 4, author="reporter")
    return corpus


def daily_report_that_floods_one_mailbox():
    corpus = Corpus().mail(count=1000)
    for _ in range(900):
        corpus.add(LAST, [0] * 4, author="reporter", cohort="mailbox 1")
    return corpus


def daily_report_that_stops():
    corpus = Corpus().mail()
    for period in BEFORE * 90:
        corpus.add(period, [0] * 4, author="reporter")
    return corpus


def one_author_in_every_thread():
    corpus = Corpus().mail()
    for thread in corpus.documents[-150:]:
        corpus.add(LAST, [0] * 4, author="bore", conversation_id=thread["conversation_id"])
    return corpus


def form_letter():
    corpus = Corpus().mail()
    for number in range(300):
        wordings = [None, *(None if corpus.random.random() < 0.2 else n for n in range(1, 6))]
        corpus.add(LAST, [0] * 6, wordings=wordings, author=f"customer {number}")
    return corpus


def new_disclaimer():
    corpus = Corpus().mail()
    for last in {s["document_id"]: s for s in corpus.sentences}.values():
        for wording in (1, 2) if last["occurred_at"] >= pd.Period(LAST).start_time else ():
            added = {"sentence_id": len(corpus.sentences) + 1, "topic_id": 0, "wording": wording}
            corpus.sentences.append(last | added)
    return corpus


def transcripts_added():
    return Corpus().mail().calls([LAST], scale={0: 30})


def mailboxes_join():
    return Corpus().mail().mail([LAST], cohorts=range(6, 9), scale={0: 30})


def mailboxes_leave():
    return Corpus().mail().mail(BEFORE, cohorts=range(6, 9), scale={0: 30})


def one_mailbox_grows():
    corpus = Corpus().mail()
    corpus.mail(BEFORE, count=10, cohorts=[6], scale={0: 30})
    return corpus.mail([LAST], count=400, cohorts=[6], scale={0: 30})


def many_companies_join():
    return Corpus().calls().calls([LAST], companies=range(10, 110), scale={0: 10})


@pytest.mark.parametrize(
    "trap",
    [
        long_thread,
        long_meeting,
        mail_in_500_mailboxes,
        daily_report,
        daily_report_that_floods_one_mailbox,
        daily_report_that_stops,
        one_author_in_every_thread,
        form_letter,
        new_disclaimer,
        transcripts_added,
        mailboxes_join,
        mailboxes_leave,
        one_mailbox_grows,
        many_companies_join,
    ],
)
def test_a_trap_that_fools_the_stock_score_raises_no_flag(score, trap):
    changes = score(trap())
    swollen = cell(changes, 0)
    assert abs(swollen.z_monroe) > swollen.threshold
    assert changes[changes.flag.notna()].empty


@pytest.mark.parametrize(
    ("trap", "reason"), [(daily_report, "few authors"), (form_letter, "few texts")]
)
def test_a_withheld_flag_says_why(score, trap, reason):
    assert cell(score(trap()), 0).withheld_reason == reason


@pytest.mark.parametrize("count", [4, 30])
def test_a_quiet_quarter_is_scored_and_raises_no_flag(score, count):
    changes = score(Corpus(seed=1).mail(BEFORE).mail([LAST], count=count))
    assert pd.notna(cell(changes, 0).z)
    assert changes.flag.isna().all()


@pytest.mark.parametrize("length", [15, 600])
def test_calls_that_change_length_raise_no_flag(score, length):
    corpus = Corpus().calls(BEFORE, range(60)).calls([LAST], range(60), length=length)
    assert score(corpus).flag.isna().all()


def test_the_first_ten_days_are_provisional_and_raise_no_flag(score):
    days = [str(day) for day in pd.period_range("2020-04-01", periods=10, freq="D")]
    changes = score(Corpus().mail(BEFORE).mail(days, count=3))
    assert set(changes[changes.is_provisional == 1].period) == {LAST}
    assert changes.flag.isna().all()
