import random
import socket
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest
from command_line import topicshift
from topic_corpus import about, labels, rows, run_job, topic_of

from topicshift import warehouse
from topicshift.errors import TopicshiftError
from topicshift.language import downloads
from topicshift.language.encoder import (
    MINILM,
    OnnxMiniLM,
    SentenceTransformersEncoder,
    load_encoder,
)
from topicshift.language.learning import learn_lexicon
from topicshift.language.reading import load_spacy
from topicshift.language.tokens import tokens
from topicshift.topics.sampling import shuffled, spread

GERMAN = {
    "Zölle": ["die Zölle", "die Einfuhrzölle", "den Handelskrieg", "die Strafzölle", "den Import"],
    "Gericht": ["die Klage", "das Gericht", "den Anwalt", "das Urteil", "den Richter"],
    "Energie": ["den Strom", "die Windkraft", "das Erdgas", "die Solaranlage", "das Kraftwerk"],
}


def lemmas(text, people=(), stop_words=()):
    lexicon = learn_lexicon([text] * 3, "en_core_web_sm", people, stop_words)
    return lexicon.lemmatise([text])[0].as_py()


@pytest.mark.parametrize("word", ["M&A", "5G", "COVID-19", "Nestlé", "10-K", "C++", "e-commerce"])
def test_words_stay_whole(word):
    assert tokens(f"({word}).") == ["(", word, ")", "."]


def test_lemmas_leave_out_stop_words_people_dates_and_addresses():
    text = "John Smith didn't say that Microsoft raised prices in China on 3rd May (j@x.example)."
    assert lemmas(text) == ["microsoft", "raise", "price", "china"]
    assert lemmas(text, stop_words=["Price", "microsoft"]) == ["raise", "china"]


def test_a_known_speaker_is_left_out_whatever_spacy_thinks():
    text = "The budget from Sundar covers Acme servers."
    assert lemmas(text, people=["Sundar Rao"]) == ["budget", "cover", "acme", "server"]


def test_the_fast_encoders_agree_with_sentence_transformers():
    texts = ["tariff steel import", "dividend", "court ruling appeal patent lawsuit"]
    reference = SentenceTransformersEncoder(MINILM)(texts)
    assert np.allclose(load_encoder(MINILM)(texts), reference, atol=1e-4)
    assert (load_encoder(MINILM, rough=True)(texts) * reference).sum(axis=1).min() > 0.97


def test_downloaded_models_load_with_no_connection(workspace, monkeypatch):
    result = topicshift(workspace, "models")
    assert result.stdout.strip() == str(downloads.cache_dir()), result.stderr

    attempts = []
    monkeypatch.setattr(socket.socket, "connect", lambda _, address: attempts.append(address))
    monkeypatch.setattr(downloads, "_unpack_conda_package", attempts.append)
    assert load_spacy.__wrapped__("en_core_web_sm").lang == "en"
    assert OnnxMiniLM(quantised=False)(["tariff"]).shape == (1, 384)
    assert SentenceTransformersEncoder(MINILM)(["tariff"]).shape == (1, 384)
    assert not attempts


def test_a_model_is_loaded_once_however_it_is_asked_for():
    assert load_encoder(MINILM) is load_encoder("all-MiniLM-L6-v2", rough=False)


def test_a_folder_that_holds_no_model_is_named(tmp_path):
    with pytest.raises(TopicshiftError, match="cannot load spacy_model"):
        load_spacy(str(tmp_path))
    with pytest.raises(TopicshiftError, match="Cannot load embedding_model"):
        load_encoder(str(tmp_path))


def test_german_with_a_multilingual_model(new_workspace):
    draw = random.Random(0)
    frame = "Wir haben über {}, {} und {} gesprochen."
    sentences = pd.concat(
        rows([frame.format(*draw.sample(phrases, 3)) for _ in range(120)], subject)
        for subject, phrases in GERMAN.items()
    )
    workspace = new_workspace(
        spacy_model="de_core_news_sm", embedding_model="paraphrase-multilingual-MiniLM-L12-v2"
    )
    with warehouse.writing(workspace) as opened:
        found = run_job(workspace, opened, sentences)
        named = labels(opened)
    for subject, phrases in GERMAN.items():
        assert named[topic_of(found, subject)].split()[0] in " ".join(phrases)


@pytest.mark.parametrize("seed", range(3))
def test_the_sample_depends_on_neither_order_nor_batches_nor_copies(seed):
    sentences = about(["tariffs", "hiring"], each=150)
    mixed = pd.concat([sentences, sentences.head(99)]).sample(frac=1, random_state=seed)
    batches = (mixed[start : start + 37] for start in range(0, len(mixed), 37))
    assert spread(shuffled(batches, 100)).equals(spread(shuffled([sentences], 100)))


def test_of_a_sentence_said_twice_in_one_document_the_same_copy_is_drawn():
    twice = rows(["Tariffs rose again."] * 2)
    assert shuffled([twice]).equals(shuffled([twice[::-1]]))


def test_one_long_conversation_does_not_fill_the_sample():
    long = about(["freight"], each=1000, per_conversation=1000, author="Pavel Eastwick")
    sample = spread(shuffled([about(["tariffs", "hiring"], each=500), long])).head(300)
    assert (sample.subject == "freight").mean() < 0.2


def test_the_default_libraries_load_without_pytorch_and_leave_it_importable():
    program = """
import sys
from topicshift.language.reading import load_spacy
from topicshift.language.lean import import_bertopic
import_bertopic(), load_spacy("en_core_web_sm")
assert not {"torch", "umap"} & sys.modules.keys()
import torch
"""
    subprocess.run([sys.executable, "-c", program], check=True)
