"""Boilerplate that no rule names, and builds that follow changes in the data and the rules."""

import random
from datetime import datetime, timedelta

import pytest
from cleaned import clean, execute, read, store, write_seed
from pandas.testing import assert_frame_equal

from topicshift import cleaning, warehouse
from topicshift.pipeline import Pipeline
from topicshift.workspace import Workspace

WORDS = ["copper", "freight", "wages", "rates", "orders", "prices", "stocks", "leases", "permits"]
NOTICE = [
    "Acme gives no advice on tax to any person in any country.",
    "Nothing above may be used to avoid a penalty under the tax code.",
    "Ask an adviser of your own before you act on a word of it.",
]
SLOGAN = "Acme has been moving the world's cargo since the age of sail."
LETTER = (
    "As a customer in {0} I ask you to keep our branch open. Closing it would hurt {0} badly. "
    "The nearest other branch is far from {0} by bus. Please think again about this decision."
)
COMMON = "Can you say more about the effect of the tariffs?"
CUT = datetime(2024, 2, 10)


def own_words(number):
    return " ".join(random.Random(number).choices(WORDS, k=12)).capitalize() + "."


def emails():
    for n in range(90):
        common = {"sender": f"p{n}@example.com", "sent_at": datetime(2024, 1, 1) + timedelta(n)}
        town = own_words(n).title().replace(" ", "")[:20]
        bodies = {
            "notice": f"{own_words(n)}\n\n{' '.join(NOTICE)}",
            "slogan": f"{own_words(n + 100)}\n\n{SLOGAN}",
            "letter": LETTER.format(town),
            "question": f"{own_words(n + 200)} {COMMON} {own_words(n + 300)}",
        }
        for kind, body in bodies.items():
            yield {"source_key": f"{kind} {n}", "body": body, **common}
    sealed = "Privileged and confidential\n\nWe should settle the claim."
    yield {"source_key": "sealed", "body": sealed, "sent_at": datetime(2024, 1, 5)}


@pytest.fixture(scope="module")
def workspace(new_workspace):
    return new_workspace()


@pytest.fixture(scope="module")
def builds(workspace):
    store(workspace, "emails", [email for email in emails() if email["sent_at"] < CUT])
    early = clean(workspace)
    store(workspace, "emails", [email for email in emails() if email["sent_at"] >= CUT])
    return early, clean(workspace)


def test_later_mail_changes_no_earlier_sentence(builds):
    early, whole = builds
    before = whole.sentences[whole.sentences.occurred_at < CUT].reset_index(drop=True)
    assert_frame_equal(before, early.sentences)


@pytest.mark.parametrize("boilerplate", [*NOTICE, SLOGAN])
def test_boilerplate_counts_once_in_every_month(builds, boilerplate):
    sentences = builds[1].sentences
    assert sorted(sentences[sentences.text == boilerplate].occurred_at.dt.month) == [1, 2, 3]


def test_the_words_above_boilerplate_stay(builds):
    assert all(builds[1].text(f"notice {n}")[0] == own_words(n) for n in range(90))


def test_a_form_letter_with_small_changes_counts_once_in_every_month(builds):
    assert builds[1].reasons("letter").count("kept") == 3


def test_many_people_may_ask_the_same_question(builds):
    assert (builds[1].sentences.text == COMMON).sum() == 90


def test_changed_rows_rules_and_settings_give_what_a_full_refresh_gives(
    workspace, builds, copy_workspace
):
    changed = copy_workspace(workspace.root)
    late = {"source_key": "late", "body": "It came late.", "sent_at": "2024-01-02"}
    store(changed, "emails", [late])
    execute(
        changed,
        "delete from {raw}.emails where source_key = 'notice 0'",
        "update {raw}.emails set body = 'It was corrected.' where source_key = 'question 5'",
        "update {raw}.emails set sent_at = '2023-12-01' where source_key = 'slogan 40'",
    )
    rows = clean(changed)
    assert rows.text("notice 0") == []
    assert rows.text("notice 1") == [own_words(1), *NOTICE]
    assert rows.text("question 5") == ["It was corrected."]
    assert rows.text("late")[0] == "It came late."
    assert rows.text("slogan 40") == [own_words(140), SLOGAN]
    assert_same(rows, clean(changed, "--full-refresh"))

    write_seed(changed, "custom_rules", "drop sentence,%Effect of the tariffs%")
    rules = clean(Workspace(changed.root, overrides={"keep_privileged": True}))
    assert COMMON not in set(rules.sentences.text)
    assert rows.text("sealed") == []
    assert "We should settle the claim." in rules.text("sealed")


def test_cleaning_in_slices_gives_the_same(workspace, builds, copy_workspace, monkeypatch, capsys):
    sliced = copy_workspace(workspace.root)
    execute(sliced, "drop schema {work} cascade")
    monkeypatch.setattr(cleaning, "EMAILS_PER_SLICE", len(builds[1].documents) // 3)
    with warehouse.writing(sliced) as opened:
        Pipeline(sliced, opened).clean()
        assert_same(read(opened), builds[1])
    assert "Part 2 of" in capsys.readouterr().err


def assert_same(one, other):
    assert_frame_equal(one.documents, other.documents)
    assert_frame_equal(one.sentences, other.sentences)
