"""The watch list: themes that users name, each matched whatever topic a sentence has."""

from collections.abc import Collection
from dataclasses import dataclass, replace

import numpy as np
import pandas as pd
import pyarrow as pa

from topicshift.errors import TopicshiftError
from topicshift.language.lexicon import Lexicon
from topicshift.language.tokens import is_word
from topicshift.language.word_lists import bags, words_of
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
        words = list(map(frozenset, _words(model.lexicon, examples).to_pylist()))
        if not all(words):
            raise TopicshiftError(
                f"In watch_list.csv, an example of '{theme}' has only stop words and numbers."
            )
        vectors = model.encode(model.lexicon.subject_words([text.lower() for text in examples]))
        watches.append(Watch(_ids(catalogue)[theme], words, centred(vectors, model.rule.centre)))
    return watches


def match(
    model: TopicModel, watches: list[Watch], sentences: pd.DataFrame, vectors: np.ndarray
) -> pd.DataFrame:
    """A row for each sentence and watch that it matches."""
    points = centred(vectors, model.rule.centre)
    said, words = bags(_words(model.lexicon, sentences.text))
    found = []
    for watch in watches:
        similarity = (points @ watch.vectors.T).max(axis=1).astype(float).clip(0, 1).round(4)
        has_words = np.any(
            [said @ pd.Index(words).isin(wanted) == len(wanted) for wanted in watch.words], axis=0
        )
        rows = sentences[["sentence_id"]].assign(topic_id=watch.topic_id, similarity=similarity)
        found.append(rows[has_words | (similarity >= model.settings.watch_similarity)])
    return pd.concat(found)


def _words(lexicon: Lexicon, texts: Collection[str]) -> pa.ListArray:
    """Unlike lemmas, these keep names and rare words, which may be the very thing watched."""

    def key(form: str) -> str:
        lemma = lexicon.lemma_of.get(form.lower()) or form.lower()
        is_stop = form.lower() in lexicon.stop_words and not form.isupper()
        return "" if is_stop or not is_word(form) else lemma.removesuffix("s")

    return words_of(texts, key)


def _ids(catalogue: Catalogue) -> dict[str, int]:
    return {topic.label: topic.topic_id for topic in catalogue.values() if topic.kind == "watch"}
