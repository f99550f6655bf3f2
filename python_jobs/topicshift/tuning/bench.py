"""Fits and measures one model after another on a sample that is lemmatised and embedded once."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, cached_property

import numpy as np
from scipy import sparse
from sklearn.metrics import adjusted_mutual_info_score

from topicshift.errors import TopicshiftError
from topicshift.language.encoder import load_encoder
from topicshift.language.lean import import_bertopic
from topicshift.settings.topics import TopicSettings
from topicshift.topics.clustering import reduce_sample
from topicshift.topics.fitting import Sample, discover
from topicshift.tuning import challengers, metrics
from topicshift.tuning.space import REDUCTION, Point

TOP_WORDS = 10


@dataclass(frozen=True)
class Outcome:
    metrics: dict[str, float]
    # Each topic's count of sentences and its top lemmas, from the largest.
    topics: list[tuple[int, list[str]]]


class Bench:
    def __init__(
        self, sample: Sample, settings: TopicSettings, seeds: int, expected: list[str]
    ) -> None:
        self.sample = sample
        self.settings = settings
        self.seeds = [settings.topic_seed + offset for offset in range(seeds)]
        self.expected = expected
        self._lemmas = sample.lemma_vectors.lemmas
        self._presence = sample.lemma_vectors.presence(sample.sentences.lemmas).tocsc()
        self._vectors = sample.vectors(settings)
        self._reductions: dict[tuple, np.ndarray] = {}
        self._word_vector = cache(lambda word: load_encoder(settings.embedding_model)([word])[0])

    def bertopic(self, point: Point) -> Outcome:
        """The topics that a first run would find with these settings."""

        def fit(seed: int) -> np.ndarray:
            settings = self.settings.model_copy(update=point | {"topic_seed": seed})
            key = seed, *(point[name] for name in REDUCTION)
            if key not in self._reductions:
                drawn = self.sample.embeddings[: self.sample.drawn]
                self._reductions[key] = reduce_sample(drawn, settings)
            model = discover(self.sample, self._reductions[key], settings)
            return model.rule.assign(self._vectors, settings.min_similarity)[0]

        labels = [fit(seed) for seed in self.seeds]
        return self._measured(labels, self._c_tf_idf(labels[0]))

    def challenger(self, name: str, topics: int) -> Outcome:
        fit: Callable = getattr(challengers, name)
        columns = challengers.vocabulary(self._presence)
        counts = self._presence[:, columns].tocsr()
        fits = [fit(counts, self.sample.embeddings, topics, seed) for seed in self.seeds]
        weights = np.zeros((topics, len(self._lemmas)))
        weights[:, columns] = fits[0].weights - fits[0].weights.min() + 1e-9
        return self._measured([found.labels for found in fits], weights)

    def _c_tf_idf(self, labels: np.ndarray) -> np.ndarray:
        import_bertopic()
        from bertopic.vectorizers import ClassTfidfTransformer

        rows = np.arange(len(labels))
        members = sparse.csr_matrix((np.ones(len(rows)), (labels + 1, rows)))
        counts = sparse.csr_matrix(members @ self._presence)
        return ClassTfidfTransformer(reduce_frequent_words=True).fit_transform(counts)[1:].toarray()

    def _measured(self, labels: list[np.ndarray], weights: np.ndarray) -> Outcome:
        """`labels` has each seed's topics. `weights` has the first seed's words, a row a topic."""
        sizes = np.bincount(labels[0][labels[0] >= 0], minlength=len(weights))
        tops = {row: _top_columns(weights[row]) for row in np.argsort(-sizes, kind="stable")}
        tops = {row: columns for row, columns in tops.items() if sizes[row] and len(columns) > 1}
        if len(tops) < 2:
            raise TopicshiftError("It found fewer than two topics.")
        columns = list(tops.values())
        words = [[self._lemmas[column] for column in top] for top in columns]
        found = metrics.coherence(columns, self._presence) | metrics.diversity(columns)
        found |= {"topics": len(tops), "unassigned": float((labels[0] < 0).mean())}
        found["quality"] = found["c_v"] * found["unique_words"] * (1 - found["unassigned"])
        if len(labels) > 1:
            agreement = [adjusted_mutual_info_score(labels[0], other) for other in labels[1:]]
            found["stability"] = float(np.mean(agreement))
        if self.expected:
            found |= metrics.nearness(self._expected_vectors, self._topic_vectors(words))
        return Outcome(found, list(zip(sizes[list(tops)].tolist(), words, strict=True)))

    @cached_property
    def _expected_vectors(self) -> np.ndarray:
        return self._topic_vectors([line.replace(",", " ").split() for line in self.expected])

    def _topic_vectors(self, topics: list[list[str]]) -> np.ndarray:
        """The mean of each topic's words, which is longer the more they agree."""
        return np.array([np.mean(list(map(self._word_vector, top)), axis=0) for top in topics])


def _top_columns(weights: np.ndarray) -> list[int]:
    top = np.argsort(-weights, kind="stable")[:TOP_WORDS]
    return top[weights[top] > 0].tolist()
