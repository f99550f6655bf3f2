"""Grouping topics under a few dozen themes."""

from dataclasses import replace
from math import sqrt

import numpy as np
import pandas as pd
from scipy.cluster.hierarchy import fcluster, linkage

from topicshift.language.encoder import unit
from topicshift.topics.catalogue import PLEASANTRIES, Topic
from topicshift.topics.model import TopicModel
from topicshift.topics.naming import free_label, name_groups
from topicshift.topics.phrases import Mentions
from topicshift.topics.rule import means

# A new topic joins a theme that is this similar to it.
JOINING = 0.45


def with_themes(
    topics: list[Topic], model: TopicModel, mentions: Mentions, assigned: np.ndarray
) -> list[Topic]:
    """Topics that have a theme keep it. The others join one, or form themes among themselves."""
    theme_of = {t.topic_id: PLEASANTRIES if t.kind == "pleasantry" else t.theme for t in topics}
    settled = [t for t in topics if t.theme and t.kind == "topic"]
    waiting = [t for t in topics if not theme_of[t.topic_id]]
    if settled and waiting:
        codes, names = pd.factorize(pd.Series([t.theme for t in settled]))
        similarity = model.centroids(waiting) @ unit(means(model.centroids(settled), codes)).T
        for topic, row in zip(waiting, similarity, strict=True):
            theme_of[topic.topic_id] = names[row.argmax()] if row.max() >= JOINING else None
        waiting = [t for t in waiting if not theme_of[t.topic_id]]
    if waiting:
        taken = {theme.lower() for theme in theme_of.values() if theme}
        theme_of |= _new_themes(waiting, model, mentions, assigned, taken)
    return [replace(topic, theme=theme_of[topic.topic_id]) for topic in topics]


def _new_themes(
    topics: list[Topic],
    model: TopicModel,
    mentions: Mentions,
    assigned: np.ndarray,
    taken: set[str],
) -> dict[int, str]:
    centroids = model.centroids(topics)
    groups = _group(centroids)
    group_of = {topic.topic_id: group for topic, group in zip(topics, groups, strict=True)}
    of_sentence = np.array([group_of.get(topic_id, -1) for topic_id in assigned])
    names = name_groups(model, mentions, of_sentence, unit(means(centroids, groups)))
    themes: dict[int, str] = {}
    for group, name in enumerate(names):
        members = [topic for topic in topics if group_of[topic.topic_id] == group]
        if len(members) == 1:
            name = replace(name, labels=[members[0].label, *name.labels])
        theme = free_label(name, taken, f"{members[0].label} and related")
        themes |= {topic.topic_id: theme for topic in members}
    return themes


def _group(centroids: np.ndarray) -> np.ndarray:
    if len(centroids) == 1:
        return np.zeros(1, int)
    tree = linkage(centroids, "ward")
    by_count = fcluster(tree, round(3 * sqrt(len(centroids))), "maxclust")
    by_likeness = fcluster(tree, sqrt(2 * (1 - JOINING)), "distance")
    return min(by_count, by_likeness, key=np.max) - 1
