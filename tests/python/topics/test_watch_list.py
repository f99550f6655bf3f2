import pandas as pd
import pytest
from topic_corpus import labels, rows, run_job

from topicshift.errors import TopicshiftError


def matches(warehouse):
    return warehouse.read(
        "select label, subject, text from {store}.watch_matches"
        " join {store}.topics using (topic_id) join {work}.fct_sentences using (sentence_id)"
    )


def test_themes_match_by_meaning_and_by_words_that_the_model_never_met(fitted, corpus):
    rare = rows(["Customers are worried about Brexit delays.", "Two yachts were seized."], "rare")
    watch_list = [
        ("Brexit", None),
        ("Boats", "a yacht"),
        ("Trade", "Duties on imported goods are rising because of the trade dispute."),
    ]
    run_job(*fitted, pd.concat([corpus, rare]), watch_list=watch_list)
    found = matches(fitted[1])
    assert found.text[found.label == "Brexit"].tolist() == [rare.text[0]]
    assert found.text[found.label == "Boats"].tolist() == [rare.text[1]]
    assert set(found.subject[found.label == "Trade"]) == {"tariffs"}
    assert (found.label == "Trade").sum() >= 20


def test_a_theme_keeps_its_id_through_edits_and_absence(fitted, corpus):
    run_job(*fitted, corpus, watch_list=[("Courts", "jury trial")])
    first = labels(fitted[1])
    run_job(*fitted, corpus)
    assert "Courts" not in labels(fitted[1]).values()
    assert matches(fitted[1]).empty
    run_job(*fitted, corpus, watch_list=[("Courts", "patent lawsuit")])
    assert labels(fitted[1]) == first


@pytest.mark.parametrize(
    ("row", "message"), [(("Vague", "it is"), "'Vague' has only stop"), ((None, "x"), "no theme")]
)
def test_a_useless_row_is_named(fitted, corpus, row, message):
    with pytest.raises(TopicshiftError, match=message):
        run_job(*fitted, corpus, watch_list=[row])
