"""The watch list: themes that users name, each matched whatever topic a sentence has."""

from dataclasses import dataclass, replace
from functools import cache

import numpy as np
import pandas as pd

from topicshift.errors import TopicshiftError
from topicshift.language.encoder import load_encoder
from topicshift.language.fillers import without_fillers
from topicshift.language.lexicon import Lexicon
from topicshift.language.tokens import chunk_tokens, is_word
from topicshift.topics.catalogue import Catalogue, Topic, next_id
from topicshift.topics.model import TopicModel
from topicshift.topics.rule import centred

WatchList = dict[str, list[str]]


@dataclass(frozen=True)
class Watch:
    """A sentence matches if it has all the words of an example, or means nearly the same."""

    topic_id: int
    words: list[frozenset[str]]
    vectors: np.ndarray


def with_watches(catalogue: Catalogue, watch_list: WatchList) -> Catalogue:
    """A theme keeps its id for as long as it keeps its name."""
    catalogue = {
        topic_id: replace(t, status="active" if t.label in watch_list else "retired")
        if t.kind == "watch"
        else t
        for topic_id, t in catalogue.items()
    }
    for theme in sorted(watch_list.keys() - _ids(catalogue).keys()):
        topic_id = next_id(catalogue)
        catalogue[topic_id] = Topic(topic_id, "watch", theme)
    return catalogue


def build_watches(model: TopicModel, catalogue: Catalogue, watch_list: WatchList) -> list[Watch]:
    watches = []
    for theme, examples in sorted(watch_list.items()):
        words = _word_sets(model.lexicon, examples)
        if not all(words):
            raise TopicshiftError(
                f"In watch_list.csv, an example of '{theme}' has only stop words and numbers."
            )
        lemmas = model.lexicon.lemmatise(example.lower() for example in examples)
        documents = [" ".join(without_fillers(found)) for found in lemmas]
        vectors = load_encoder(model.settings.embedding_model)(documents)
        vectors *= np.array([bool(document) for document in documents])[:, None]
        watches.append(Watch(_ids(catalogue)[theme], words, centred(vectors, model.rule.centre)))
    return watches


def match(
    model: TopicModel, watches: list[Watch], sentences: pd.DataFrame, vectors: np.ndarray
) -> pd.DataFrame:
    """A row for each sentence and watch that it matches."""
    if not watches:
        return pd.DataFrame()
    points, words = centred(vectors, model.rule.centre), _word_sets(model.lexicon, sentences.text)
    found = []
    for watch in watches:
        similarity = (points @ watch.vectors.T).max(axis=1).astype(float).clip(0, 1).round(4)
        has_words = np.array([any(map(said.issuperset, watch.words)) for said in words], bool)
        rows = sentences[["sentence_id"]].assign(topic_id=watch.topic_id, similarity=similarity)
        found.append(rows[has_words | (similarity >= model.settings.watch_similarity)])
    return pd.concat(found)


def _word_sets(lexicon: Lexicon, texts: list[str]) -> list[frozenset[str]]:
    """Unlike lemmas, these keep names and rare words, which may be the very thing watched."""

    def key(form: str) -> str:
        lemma = lexicon.lemma_of.get(form.lower()) or form.lower()
        is_stop = form.lower() in lexicon.stop_words and not form.isupper()
        return "" if is_stop or not is_word(form) else lemma.removesuffix("s")

    @cache
    def of_chunk(chunk: str) -> list[str]:
        return list(filter(None, map(key, chunk_tokens(chunk))))

    return [frozenset(w for chunk in text.split() for w in of_chunk(chunk)) for text in texts]


def _ids(catalogue: Catalogue) -> dict[str, int]:
    return {topic.label: topic.topic_id for topic in catalogue.values() if topic.kind == "watch"}
