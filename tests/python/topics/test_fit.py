from dataclasses import replace

import pandas as pd
import pytest
from topic_corpus import about, assigned, labels, rows, run_job, topic_of

from topicshift import warehouse
from topicshift.errors import TopicshiftError
from topicshift.topics import store


def fit(workspace, sentences):
    with warehouse.writing(workspace) as opened:
        return run_job(workspace, opened, sentences), store.load_catalogue(opened)


def test_each_shared_subject_is_one_topic(fitted):
    sentences = assigned(fitted[1])
    subjects = ["tariffs", "hiring", "dividends", "deals", "wireless", "food", "litigation"]
    topics = {topic_of(sentences, subject) for subject in subjects}
    assert len(topics - {-1}) == len(subjects)


def test_one_authors_subject_and_a_sentence_about_nothing_have_no_topic(fitted):
    sentences = assigned(fitted[1])
    assert topic_of(sentences, "emissions") == topic_of(sentences, "nothing") == -1


def test_texts_of_one_or_two_words_are_too_short(fitted):
    assert "short" not in set(assigned(fitted[1]).subject)


def test_only_pleasantries_are_marked_as_such(fitted):
    catalogue = store.load_catalogue(fitted[1])
    marked = [topic.topic_id for topic in catalogue.values() if topic.kind == "pleasantry"]
    assert marked == [topic_of(assigned(fitted[1]), "thanks")]


@pytest.mark.parametrize(
    ("subject", "spelling"), [("deals", "M&A"), ("wireless", "5G"), ("food", "Nestlé")]
)
def test_labels_keep_symbols_digits_and_accents(fitted, subject, spelling):
    assert spelling in labels(fitted[1])[topic_of(assigned(fitted[1]), subject)]


def test_no_label_word_or_theme_names_a_person(fitted):
    shown = str(store.load_catalogue(fitted[1])).lower()
    assert not [n for n in ("greta", "dunmore", "hartigan", "margaret", "wilson") if n in shown]


def test_order_and_duplicates_change_nothing(fitted, corpus, workspace):
    copies = corpus.head(200).assign(sentence_id=range(200))
    repeated = corpus.iloc[[0] * 100_000].assign(sentence_id=range(200, 100_200))
    shuffled = pd.concat([corpus, copies, repeated]).sample(frac=1, random_state=1)
    sentences, catalogue = fit(workspace, shuffled)

    first = assigned(fitted[1])
    assert catalogue == store.load_catalogue(fitted[1])
    assert sentences.topic_id[first.index].equals(first.topic_id)
    assert sentences.groupby("text").topic_id.nunique().max() == 1


def test_a_loaded_model_assigns_a_text_alone_as_it_did_in_the_batch(fitted):
    model, sentences = store.load_model(fitted[1]).model, assigned(fitted[1])
    lemmas = model.lexicon.subject_words(sentences.text)
    alone = [model.assign([one]) for one in lemmas]
    assert [topic[0] for topic, _ in alone] == sentences.topic_id.tolist()
    assert [similarity[0] for _, similarity in alone] == sentences.similarity.tolist()


def test_the_stored_model_is_safetensors_and_holds_no_sentence(fitted, corpus):
    content = fitted[1].scalar("select content from {store}.models")
    assert content[8:10] == b'{"'
    assert not [text for text in corpus.text if len(text) > 20 and text[:20].encode() in content]


def test_a_newer_model_format_is_refused(fitted):
    fitted[1].execute("update {store}.models set format = format + 1")
    with pytest.raises(TopicshiftError, match="Upgrade topicshift"):
        store.load_model(fitted[1])


@pytest.mark.parametrize(
    "sentences", [about(["tariffs"], each=5), rows([f"Yes, {n}." for n in range(500)])]
)
def test_too_little_text_is_told_how_much_is_needed(workspace, sentences):
    with pytest.raises(TopicshiftError, match="At least 100 distinct sentences"):
        fit(workspace, sentences)


@pytest.mark.parametrize(
    "subjects", [["tariffs"], ["hiring"], ["tariffs", "hiring"], ["dividends", "litigation"]]
)
def test_one_or_two_subjects_give_those_topics(workspace, subjects):
    sentences, catalogue = fit(workspace, about(subjects, each=200))
    assert len(catalogue) == len(subjects)
    assert {topic_of(sentences, subject) for subject in subjects} == catalogue.keys()


def test_exact_assignment_agrees_with_fast_and_keeps_the_ids(fitted, corpus):
    workspace, opened = fitted
    fast = assigned(opened)
    exact = run_job(replace(workspace, overrides={"assignment": "exact"}), opened, corpus)
    assert (exact.topic_id == fast.topic_id).mean() > 0.97
    assert (exact.similarity != fast.similarity).mean() > 0.9
