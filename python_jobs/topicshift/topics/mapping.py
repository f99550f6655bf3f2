"""Places on the map for topics and for some of their sentences."""

from dataclasses import replace

import numpy as np
import pandas as pd

from topicshift.topics.catalogue import Catalogue, Topic, active_topics
from topicshift.topics.layout import reduce
from topicshift.topics.model import TopicModel
from topicshift.topics.rule import centred

MAP_POINTS = 5_000
POINTS_PER_ADDED_TOPIC = 30
# A newcomer is drawn to each topic by this power of their similarity, so the nearest few decide.
SHARPNESS = 6


def draw_map(
    model: TopicModel, sample: pd.DataFrame, catalogue: Catalogue
) -> tuple[pd.DataFrame, Catalogue]:
    """Places for the sample's first sentences, and the catalogue with places for its topics."""
    topics, sample = active_topics(catalogue), sample.head(MAP_POINTS)
    vectors = np.vstack(
        [model.lemma_vectors.embed(sample.lemmas), model.centroids(topics) + model.rule.centre]
    )
    places = reduce(vectors, 2, 15, model.settings.topic_seed, min_dist=0.1)
    return _points(sample, places[: len(sample)]), _placed(catalogue, topics, places[len(sample) :])


def add_to_map(
    model: TopicModel, sample: pd.DataFrame, catalogue: Catalogue, points: pd.DataFrame
) -> tuple[pd.DataFrame, Catalogue]:
    """The map with the topics that have no place yet. What is on it stays where it is."""
    old = [topic for topic in active_topics(catalogue) if topic.x is not None]
    new = [topic for topic in active_topics(catalogue) if topic.x is None]
    catalogue = _placed(catalogue, new, _among(model, old, model.centroids(new)))

    is_theirs = sample.topic_id.isin([topic.topic_id for topic in new])
    sample = sample[is_theirs & ~sample.sentence_id.isin(points.sentence_id)]
    sample = sample.groupby("topic_id").head(POINTS_PER_ADDED_TOPIC)
    vectors = centred(model.lemma_vectors.embed(sample.lemmas), model.rule.centre)
    added = _points(sample, _among(model, active_topics(catalogue), vectors))
    return pd.concat([points, added]), catalogue


def _among(model: TopicModel, topics: list[Topic], vectors: np.ndarray) -> np.ndarray:
    weights = (vectors @ model.centroids(topics).T).clip(0.01) ** SHARPNESS
    return weights @ np.array([(t.x, t.y) for t in topics]) / weights.sum(axis=1, keepdims=True)


def _points(sentences: pd.DataFrame, places: np.ndarray) -> pd.DataFrame:
    points = pd.DataFrame(places.astype(float).round(3), columns=["x", "y"])
    return points.assign(sentence_id=sentences.sentence_id.to_numpy())


def _placed(catalogue: Catalogue, topics: list[Topic], places: np.ndarray) -> Catalogue:
    placed = zip(topics, places.astype(float).round(3).tolist(), strict=True)
    return catalogue | {t.topic_id: replace(t, x=x, y=y) for t, (x, y) in placed}
